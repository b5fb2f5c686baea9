package fix

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Change is one file before and after its fixes.
type Change struct {
	File          *manifest.File
	Before, After []byte
	// values marks a file that feeds a template, and so perhaps a Secret.
	values bool
}

// apply makes edits in memory. Those that two names of one file repeat are made once.
func (p *Plan) apply(byFile map[*manifest.File][]*rules.Finding) error {
	byChange := map[*Change][]manifest.Edit{}
	sorted := slices.SortedFunc(maps.Keys(byFile), func(a, b *manifest.File) int { return strings.Compare(a.Name, b.Name) })
	for _, file := range sorted {
		change, err := p.changeOf(file)
		if err != nil {
			return err
		}
		for _, finding := range byFile[file] {
			byChange[change] = append(byChange[change], *finding.Fix)
			change.values = change.values || finding.Via != nil
		}
	}
	for change, edits := range byChange {
		slices.SortFunc(edits, func(a, b manifest.Edit) int { return a.Start - b.Start })
		edits = slices.Compact(edits)
		var err error
		if change.After, err = manifest.Splice(change.After, edits); err != nil {
			return err
		}
		p.Fixed += len(edits)
	}
	for _, file := range sorted {
		p.edited[file.Path] = p.changes[p.Remaining.Disk.Resolve(file.Path)].After
	}
	return nil
}

func (p *Plan) changeOf(file *manifest.File) (*Change, error) {
	target := p.Remaining.Disk.Resolve(file.Path)
	if p.changes[target] == nil {
		raw, err := p.Remaining.Disk.ReadFile(target)
		if err != nil {
			return nil, err
		}
		if text, err := manifest.DecodeText(raw); err != nil || !bytes.Equal(text, file.Text) {
			return nil, changedError(file)
		}
		p.changes[target] = &Change{File: file, Before: raw, After: raw}
	}
	return p.changes[target], nil
}

func changedError(file *manifest.File) error {
	return fmt.Errorf("%s changed while it was being checked, so nothing was written", file.Name)
}

// Changes returns the edited files in order.
func (p *Plan) Changes() (changes []*Change) {
	for _, target := range slices.Sorted(maps.Keys(p.changes)) {
		changes = append(changes, p.changes[target])
	}
	return changes
}

// Write replaces each file in one step. If any has changed since it was read, it writes none.
func (p *Plan) Write(ctx context.Context) error {
	changes, disk := p.Changes(), p.Remaining.Disk
	for _, change := range changes {
		if now, err := disk.ReadFile(change.File.Name); err != nil || !bytes.Equal(now, change.Before) {
			return changedError(change.File)
		}
	}
	return parallel.For(ctx, len(changes), func(i int) error {
		return disk.WriteFile(ctx, changes[i].File.Name, changes[i].After)
	})
}
