"""A project folder and its SQLite store, which holds all that the user would miss."""

import functools
import json
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from core.errors import FileError
from core.project.faults import damaged_store, explained

FORMAT = 1
STORE_NAME = "project.sqlite"
SCHEMA = Path(__file__).with_name("schema")
WRITER_PATIENCE_SECONDS = 30  # long jobs write in short transactions, so this is ample
DEFINITIONS = "SELECT name, sql FROM sqlite_schema WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*'"
COLUMNS = """SELECT t.name, group_concat(c.name) FROM sqlite_schema AS t, pragma_table_xinfo(t.name) AS c
    WHERE t.type = 'table' GROUP BY t.name"""
PROGRAMS = "SELECT 1 FROM sqlite_schema WHERE rootpage = 0 OR type NOT IN ('table', 'index')"


class Schema(NamedTuple):
    statements: dict[str, str]  # that create each table and index, by name
    columns: dict[str, str]  # of each table


@functools.cache
def schema() -> Schema:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("".join(path.read_text("utf-8") for path in sorted(SCHEMA.glob("*.sql"))))
        return Schema(dict(db.execute(DEFINITIONS)), dict(db.execute(COLUMNS)))


class Project:
    """Any thread may use it: each gets a connection of its own."""

    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.folder = folder.resolve()
        self._store = self.folder / STORE_NAME
        self._local = threading.local()
        self._writer = threading.Lock()  # SQLite's own waiting polls, and could starve a thread
        try:
            with explained(folder):
                self._open(create)
        except BaseException:
            self.close()
            raise

    def _open(self, create: bool) -> None:
        self._refuse_links()
        if not self._store.exists():
            if not create:
                raise FileError(
                    self.folder, None, "This is not a Yifang project. Add files to it to create one."
                )
            self.folder.mkdir(parents=True, exist_ok=True)
        query = "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version"
        version, definitions = self.db.execute(query).fetchone()
        if version > FORMAT:
            raise FileError(
                self.folder, None, "A newer version of Yifang saved this project. Upgrade to open it."
            )
        if version < 1 and (definitions or not create):
            raise FileError(self.folder, None, damaged_store().template)
        if self.db.execute(PROGRAMS).fetchone():
            raise FileError(
                self.folder,
                None,
                "The project's store holds triggers or views that are not Yifang's. It is not opened.",
            )
        if any(
            schema().columns.get(table, found) != found
            for table, found in self.db.execute(COLUMNS).fetchall()
        ):
            raise FileError(self.folder, None, damaged_store().template)
        if self._missing():
            self._create_missing()

    def _refuse_links(self) -> None:
        """Through a link, a project from a stranger could have us overwrite or delete files elsewhere."""
        ours = chain(self.folder.glob(f"{STORE_NAME}*"), self.folder.glob("*.lock"), [self.folder / "models"])
        for path in chain(ours, (self.folder / "models").rglob("*")):
            if path.is_symlink():
                raise FileError(
                    path, None, "A project may not hold links. Remove this one, or put a copy in its place."
                )

    def _missing(self) -> list[str]:
        present = dict(self.db.execute(DEFINITIONS))
        return [statement for name, statement in schema().statements.items() if name not in present]

    def _create_missing(self) -> None:
        self.db.execute("PRAGMA journal_mode = WAL")
        with self.transaction() as db:
            for statement in self._missing():  # asked again: another process may have been quicker
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {FORMAT}")

    @property
    def db(self) -> sqlite3.Connection:
        """This thread's connection, for reading. Write inside `transaction`."""
        if not hasattr(self._local, "db"):
            # Even a reader needs a log file beside the store, unless it is told that nothing can change.
            frozen = not os.access(self.folder, os.W_OK) and not Path(f"{self._store}-wal").exists()
            address = f"{self._store.as_uri()}?immutable=1" if frozen else self._store
            db = sqlite3.connect(address, timeout=WRITER_PATIENCE_SECONDS, isolation_level=None, uri=frozen)
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("PRAGMA trusted_schema = OFF")
            db.execute("PRAGMA cell_size_check = ON")
            self._local.db = db
        return self._local.db

    def close(self) -> None:
        """Close this thread's connection. Those of other threads close when their threads end."""
        if hasattr(self._local, "db"):
            self._local.db.close()
            del self._local.db

    @contextmanager
    def transaction(self, *topics: str) -> Iterator[sqlite3.Connection]:
        """All or nothing; an inner transaction joins the outer one. Each topic's revision goes up."""
        with explained(self.folder), self._atomic() as db:
            yield db
            db.executemany(
                "INSERT INTO revisions VALUES (?, 1) ON CONFLICT DO UPDATE SET revision = revision + 1",
                [(topic,) for topic in topics],
            )

    @contextmanager
    def _atomic(self) -> Iterator[sqlite3.Connection]:
        db = self.db
        if db.in_transaction:
            yield db
        else:
            with self._writer, db:
                db.execute("BEGIN IMMEDIATE")
                yield db

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """This thread's reads see the store as it was at the first of them. Others may write meanwhile."""
        self.db.execute("PRAGMA query_only = ON")  # a write would join this transaction, and be lost
        self.db.execute("BEGIN")
        try:
            yield
        finally:
            self.db.rollback()
            self.db.execute("PRAGMA query_only = OFF")

    def revisions(self) -> dict[str, int]:
        held = getattr(self._local, "revisions", None)
        return dict(self.db.execute("SELECT topic, revision FROM revisions")) if held is None else held

    @contextmanager
    def steady(self) -> Iterator[None]:
        """For a short job in which several caches ask for the revisions: this thread reads them once."""
        outer = getattr(self._local, "revisions", None)
        self._local.revisions = self.revisions()
        try:
            yield
        finally:
            self._local.revisions = outer

    def revision(self, topic: str) -> int:
        return self.revisions().get(topic, 0)

    def setting(self, name: str, default: Any) -> Any:
        row = self.db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else default

    def set_setting(self, name: str, value: object) -> None:
        with self.transaction("settings") as db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
