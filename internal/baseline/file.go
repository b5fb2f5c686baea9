package baseline

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

const version = 1

// Read opens a baseline file.
func Read(disk *files.FS, name string) (*Baseline, error) {
	b := at(disk, name)
	text, err := manifest.ReadText(disk.Named(name), name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the baseline: %w", err)
	}
	b.entries, err = parse(name, text)
	return b, err
}

func parse(name string, text []byte) (entries []entry, err error) {
	var stored struct {
		Version  int
		Findings *[]json.RawMessage
	}
	switch err := json.Unmarshal(text, &stored); {
	case err != nil || stored.Version < 1:
		return nil, fmt.Errorf("%s is not a baseline: %w", name, cmp.Or(err, errors.New("it has no version")))
	case stored.Version > version:
		return nil, fmt.Errorf("%s is a baseline of version %d, which needs a newer replicalint", name, stored.Version)
	case stored.Findings == nil:
		return nil, fmt.Errorf("%s is not a baseline: it has no findings list", name)
	}
	line := 1
	for _, raw := range *stored.Findings {
		before, _, _ := bytes.Cut(text, raw)
		line += bytes.Count(before, []byte("\n"))
		text = text[len(before)+1:]
		e := entry{line: line}
		if err := json.Unmarshal(raw, &e); err != nil || e.Rule == "" || e.File == "" || e.Count < 1 {
			return nil, fmt.Errorf("%s:%d: a baseline entry needs a file, a rule and a count", name, line)
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// Write records findings in a baseline file. Entries for files that the run did not look at are kept, also those of a run beside this one.
func Write(ctx context.Context, disk *files.FS, name string, findings []*rules.Finding, result Run) (*Baseline, error) {
	b := at(disk, name)
	return b, disk.Named(name).Update(ctx, name, func(old []byte) ([]byte, error) {
		text, err := manifest.DecodeText(old)
		if err == nil && len(text) > 0 {
			b.entries, err = parse(name, text)
		}
		if err != nil {
			return nil, fmt.Errorf("%w; remove it to write a new one", err)
		}
		b.record(findings, result)
		return b.format(), nil
	})
}

// format writes one entry a line, sorted.
func (b *Baseline) format() []byte {
	rows := make([][]byte, len(b.entries))
	for i, e := range b.entries {
		rows[i], _ = json.Marshal(e) // strings and a number
	}
	slices.SortFunc(rows, bytes.Compare)
	return fmt.Appendf(nil, "{\"version\": %d, \"findings\": [\n%s\n]}\n", version, bytes.Join(rows, []byte(",\n")))
}
