# Cards' rules about who may field them, and with whom. /army check looks at them.
clauses:
  - id: command-attachment
    title: Command Attachment [X]
    summary: It joins only a unit that is X.
    basis: checked
    rule: {army: {joins: X}}

  - id: weapon-attachment
    title: Weapon Attachment [X]
    summary: It joins only a unit that is X.
    reading: We have read no text of it, and take it to work as Command Attachment does.
    basis: recalled
    rule: {army: {joins: X}}

  - id: attachment
    title: Attachment [X]
    summary: It joins only a unit that is X.
    basis: checked
    rule: {army: {joins: X}}

  - id: attached
    summary: It serves the Leader, who may have only one such card.
    reading: The players count it in the Leader's battlegroup, for spells and feats that ask.
    basis: checked
    rule: {army: {one_per_army: yes}}

  - id: mercenary
    title: Mercenary [X]
    summary: It works for the Factions and armies X.
    reading: The players see to any limit to the Unlimited Arena.
    basis: checked
    rule: {army: {works_for: X}}

  - id: true-mercenary
    title: True Mercenary
    summary: It works for anyone, but an army hires only one such card.
    basis: checked
    rule: {army: {one_per_army: yes}}

  - id: companion
    title: Companion [X]
    summary: It comes with X, and is removed from play when X is destroyed.
    reading: The players remove it if X is removed from play instead.
    basis: checked
    rule:
      army: {needs: X}
      effects:
        when: model destroyed
        who: friends
        if: target is one of X
        do: {remove: from play, whom: self}

  - id: limited-battlegroup
    title: Limited Battlegroup [X]
    summary: Its battlegroup has no Cohort but X.
    basis: checked
    rule: {army: {controls: X}}

  - id: junior-caster
    title: Journeyman Warcaster
    summary: It has focus or fury, spells and a battlegroup, but is no Leader.
    basis: checked
    rule:
      also_called: [Lesser Warlock, Journeyman Cephalyx Warcaster]
      effects: {cancel: Leader}
