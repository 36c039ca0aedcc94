"""The schema. Discord's ids need BigInteger, which matters on databases other than SQLite."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False, index=True),
    # Null once the game is over, so that a channel has one live game and any number of old ones.
    Column("live_channel_id", BigInteger, unique=True),
    Column("version", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("secret", LargeBinary, nullable=False),
    Column("summary_message_id", BigInteger),
    # Buttons carry a game's id for ever, so it must never be reused.
    sqlite_autoincrement=True,
)

journal = Table(
    "journal",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("interaction_id", BigInteger, unique=True),
    Column("entry", Text, nullable=False),
    Column("state_before", LargeBinary),
)

documents = Table(
    "documents",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("content", Text, nullable=False),
)

offers = Table(
    "offers",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("content", Text, nullable=False),
    sqlite_autoincrement=True,
)

servers = Table(
    "servers",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("config", Text, nullable=False),
)

server_packs = Table(
    "server_packs",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("pack_id", String(50), primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

records = Table(
    "records",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("kind", String(30), primary_key=True),
    Column("owner_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", String(200), primary_key=True),
    Column("content", Text, nullable=False),
)
