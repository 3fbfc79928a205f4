-- A photograph that has been destroyed, as it was known in one version of its entry.
CREATE TABLE tombstones (
    photo INTEGER NOT NULL,
    picture TEXT NOT NULL,
    at TEXT NOT NULL,
    PRIMARY KEY (photo, picture, at)
);
