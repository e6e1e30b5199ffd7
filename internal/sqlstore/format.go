package sqlstore

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"

	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// formatVersion is the user_version of a run's file. Raising it needs a
// migration from every earlier version, tested on a file that it wrote.
const formatVersion = 1

// Rows are only ever added, except for the one in run.
const schema = `
CREATE TABLE run (graph_id TEXT NOT NULL, status TEXT NOT NULL, started_at INTEGER NOT NULL, updated_at INTEGER NOT NULL, batches INTEGER NOT NULL);
CREATE TABLE batches (seq INTEGER PRIMARY KEY, facts BLOB NOT NULL, crc32 INTEGER NOT NULL);
CREATE TABLE large_values (sha256 TEXT PRIMARY KEY, json BLOB NOT NULL);
CREATE TABLE inbox (seq INTEGER PRIMARY KEY, message BLOB NOT NULL);
`

var errDamaged = errors.New("its content is not what was written")

func connect(path string, pragmas ...string) (*sql.DB, error) {
	query := url.Values{"mode": {"rw"}, "_txlock": {"immediate"}, "_pragma": append([]string{"busy_timeout(10000)", "synchronous(FULL)"}, pragmas...)}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	db, err := sql.Open("sqlite", address.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

func createRun(path string, summary journal.Summary, facts []journal.Fact) error {
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		return err
	}
	db, err := connect(path, "journal_mode(MEMORY)")
	if err != nil {
		return err
	}
	err = inTransaction(db, func(tx *sql.Tx) error {
		if _, err := tx.Exec(schema + fmt.Sprint("PRAGMA user_version = ", formatVersion)); err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO run VALUES (?, '', ?, 0, 0)`, summary.GraphID, summary.StartedAt.UnixNano()); err != nil {
			return err
		}
		return appendFacts(tx, new(journal.Packer), facts, summary.Status)
	})
	if err == nil {
		_, err = db.Exec(`PRAGMA journal_mode = WAL`)
	}
	return errors.Join(err, db.Close())
}

func openRun(path string) (*sql.DB, error) {
	db, err := connect(path)
	if err != nil {
		return nil, err
	}
	var version int
	switch err = db.QueryRow(`PRAGMA user_version`).Scan(&version); {
	case err != nil:
	case version > formatVersion:
		err = fmt.Errorf("it has format version %d, and this release reads up to %d; upgrade to read it", version, formatVersion)
	case version < 1:
		err = errDamaged
	default:
		return db, nil
	}
	_ = db.Close()
	return nil, err
}

func inTransaction(db *sql.DB, do func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := do(tx); err != nil {
		_ = tx.Rollback() // SQLite may have rolled back already
		return err
	}
	return tx.Commit()
}

func appendFacts(tx *sql.Tx, packer *journal.Packer, facts []journal.Fact, status string) error {
	batch, large, err := packer.Pack(facts)
	if err != nil {
		return err
	}
	for hash, data := range large {
		if _, err := tx.Exec(`INSERT OR IGNORE INTO large_values VALUES (?, ?)`, hash, data); err != nil {
			return err
		}
	}
	if _, err := tx.Exec(`INSERT INTO batches (facts, crc32) VALUES (?, ?)`, batch, crc32.ChecksumIEEE(batch)); err != nil {
		return err
	}
	_, err = tx.Exec(`UPDATE run SET status = ?, updated_at = ?, batches = batches + 1`, status, facts[len(facts)-1].At.UnixNano())
	return err
}

// readFacts reads the batches that were there when it began. Its owner may add
// more meanwhile, and a large value is always stored with the first batch that holds it.
func readFacts(db *sql.DB) (facts []journal.Fact, err error) {
	var expected int
	if err := db.QueryRow(`SELECT batches FROM run`).Scan(&expected); err != nil {
		return nil, err
	}
	large, err := readLargeValues(db)
	if err != nil {
		return nil, err
	}
	rows, err := db.Query(`SELECT facts, crc32 FROM batches WHERE seq <= ? ORDER BY seq`, expected)
	err = eachRow(rows, err, func() error {
		var data []byte
		var sum uint32
		if rows.Scan(&data, &sum) != nil || crc32.ChecksumIEEE(data) != sum {
			return errDamaged
		}
		if facts, err = journal.Unpack(facts, data, large); err != nil {
			return errDamaged
		}
		expected--
		return nil
	})
	if err == nil && expected != 0 {
		err = errDamaged
	}
	return facts, err
}

func readLargeValues(db *sql.DB) (map[string]any, error) {
	values := map[string]any{}
	rows, err := db.Query(`SELECT sha256, json FROM large_values`)
	return values, eachRow(rows, err, func() error {
		var key string
		var data []byte
		var v any
		if rows.Scan(&key, &data) != nil || journal.Hash(data) != key || json.Unmarshal(data, &v) != nil {
			return errDamaged
		}
		values[key] = v
		return nil
	})
}

func eachRow(rows *sql.Rows, err error, do func() error) error {
	if err != nil {
		return err
	}
	for err == nil && rows.Next() {
		err = do()
	}
	return errors.Join(err, rows.Err(), rows.Close())
}

// SQLite's primary result codes.
const (
	codeIO           = 10
	codeCorrupt      = 11
	codeFull         = 13
	codeNotADatabase = 26
)

// explain puts a database error in a user's terms.
func explain(path string, err error) error {
	code := 0
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		code = failure.Code() & 0xff
	}
	switch {
	case err == nil:
		return nil
	case code == codeFull || code == codeIO:
		return fmt.Errorf("%s cannot be written; is the disk full? What was stored before is safe (%w)", path, err)
	case code == codeCorrupt || code == codeNotADatabase || errors.Is(err, errDamaged):
		return fmt.Errorf("%s is damaged, which affects no other run (%w)", path, err)
	}
	return fmt.Errorf("%s: %w", path, err)
}
