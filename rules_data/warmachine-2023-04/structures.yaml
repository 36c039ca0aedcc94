clauses:
  - id: structures-are-models
    ref: [WM23-11]
    kind: restated
    summary: A structure is a model that one player controls. Nothing can occupy it.

  - id: structures-not-charged
    ref: [WM23-12, WM23-13]
    title: No rushing a structure
    summary: A structure can't be charged or slammed. A model may still walk up and attack it.
    effects: {if: has Structure, trait: [cannot_be_charged, cannot_be_slammed]}

  - id: structures-contain-blasts
    ref: [WM23-14]
    summary: An AOE that hits a structure directly hits nothing else.
    effects: {if: has Structure, trait: contains_blasts}
