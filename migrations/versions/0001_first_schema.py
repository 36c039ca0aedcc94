"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", _ID, nullable=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("live_channel_id", sa.BigInteger),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("secret", sa.LargeBinary, nullable=False),
        sa.Column("summary_message_id", sa.BigInteger),
        sa.Column("played_at", sa.BigInteger, nullable=False),
        sa.Column("is_quick", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("is_restored", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        sa.UniqueConstraint("live_channel_id", name="uq_games_live_channel_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "journal",
        sa.Column("game_id", _ID, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("interaction_id", sa.BigInteger),
        sa.Column("entry", sa.LargeBinary, nullable=False),
        sa.Column("state_before", sa.LargeBinary),
        sa.PrimaryKeyConstraint("game_id", "number", name="pk_journal"),
        sa.UniqueConstraint("interaction_id", name="uq_journal_interaction_id"),
        _belongs_to_a_game("journal"),
    )
    op.create_table(
        "documents",
        sa.Column("hash", sa.String(64), nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("hash", name="pk_documents"),
    )
    op.create_table(
        "game_documents",
        sa.Column("game_id", _ID, nullable=False),
        sa.Column("hash", sa.String(64), nullable=False, index=True),
        sa.PrimaryKeyConstraint("game_id", "hash", name="pk_game_documents"),
        sa.ForeignKeyConstraint(["hash"], ["documents.hash"], name="fk_game_documents_hash"),
        _belongs_to_a_game("game_documents"),
    )
    op.create_table(
        "offers",
        sa.Column("id", _ID, nullable=False),
        sa.Column("game_id", _ID, nullable=False, index=True),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_offers"),
        _belongs_to_a_game("offers"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "servers",
        sa.Column("guild_id", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("config", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name="pk_servers"),
    )
    op.create_table(
        "server_packs",
        sa.Column("guild_id", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("pack_id", sa.String(50), nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "pack_id", name="pk_server_packs"),
    )
    op.create_table(
        "records",
        sa.Column("guild_id", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("kind", sa.String(30), nullable=False),
        sa.Column("owner_id", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "kind", "owner_id", "name", name="pk_records"),
    )


def _belongs_to_a_game(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["game_id"], ["games.id"], name=f"fk_{table}_game_id", ondelete="CASCADE"
    )
