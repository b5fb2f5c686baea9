package helmfile

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
)

// renderedDocument finds the fields of a template's output in the template, or in the state values that it prints.
type renderedDocument struct {
	stretch
	output   gotmpl.Output
	document *manifest.Document
	// index is the document's position in the output.
	index   int
	located parallel.Memo[manifest.Path, manifest.Location]
}

// Locate implements manifest.Locator.
func (d *renderedDocument) Locate(path manifest.Path) manifest.Location {
	return d.located.Get(path, func() manifest.Location {
		inner := d.document.Locate(path)
		location := d.inTemplate(inner)
		if _, literal := d.output.Source(offsetOf(inner)); literal >= inner.EndColumn-inner.Column {
			return location
		}
		if source, found := d.stateValueAt(path); found {
			return source.Unfixable().Through(location)
		}
		return location
	})
}

// Document implements manifest.Parsed.
func (d *renderedDocument) Document() *manifest.Document { return d.document }

// SpellingAt implements manifest.Locator.
func (d *renderedDocument) SpellingAt(path manifest.Path) manifest.Spelling {
	spelling := d.document.SpellingAt(path)
	if spelling.Shadowed != nil {
		spelling.Shadowed = new(d.inTemplate(*spelling.Shadowed))
	}
	return spelling
}

func (d *renderedDocument) inTemplate(inner manifest.Location) manifest.Location {
	source, literal := d.output.Source(offsetOf(inner))
	if literal == 0 {
		return d.markAction(source)
	}
	return d.mark(source)
}

func offsetOf(location manifest.Location) (offset int) {
	text := location.File.Text
	for range location.Line - 1 {
		offset += bytes.IndexByte(text[offset:], '\n') + 1
	}
	column := 1
	for at := range string(text[offset:min(offset+4*location.Column, len(text))]) {
		if column == location.Column {
			return offset + at
		}
		column++
	}
	return offset
}

// How many state values are changed one by one, where changing all at once breaks the template.
const mostSingleTries = 4

// stateValueAt finds the state value that a field prints: an equal one, which when changed changes the field alike.
func (d *renderedDocument) stateValueAt(path manifest.Path) (manifest.Location, bool) {
	candidates := d.candidates(d.document.Value().At(path))
	if len(candidates) == 0 {
		return manifest.Location{}, false
	}
	keys, survived := d.printedAmong(candidates, path)
	for i := 0; !survived && len(candidates) > 1 && i < min(len(candidates), mostSingleTries) && keys == nil; i++ {
		keys, _ = d.printedAmong(candidates[i:i+1], path)
	}
	if keys == nil {
		return manifest.Location{}, false
	}
	return d.data.locate(keys)
}

// printedAmong gives each of some state values another value of its own, and sees which the field takes, if it is still there.
func (d *renderedDocument) printedAmong(candidates [][]string, path manifest.Path) (keys []string, survived bool) {
	before, again := d.document.Value().At(path).Text(), d.stretch
	// Findings are located from several goroutines at once, and after the evaluation has ended.
	again.folder.evaluation = &evaluation{Renderer: d.folder.Renderer, ctx: context.WithoutCancel(d.folder.ctx)}
	byText := map[string][]string{}
	for i, keys := range candidates {
		var changed any = before + strconv.Itoa(i)
		if n, err := strconv.Atoi(before); err == nil {
			changed = n + distinctStep*(i+1)
		}
		again.data.stateValues = again.data.with(keys, changed)
		byText[scalarText(changed)] = keys
	}
	documents, _ := again.documents() // then there are none
	if d.index >= len(documents) {
		return nil, false
	}
	after := documents[d.index].at(path)
	return byText[after.Text()], after.Text() == before || byText[after.Text()] != nil
}

// A number that the template computes is unlikely to move by a multiple of this.
const distinctStep = 101

// candidates returns the keys of the state values that equal a field, the likelier first.
func (d *renderedDocument) candidates(field manifest.Value) (found [][]string) {
	var search func(tree map[string]any, above []string)
	search = func(tree map[string]any, above []string) {
		for _, key := range slices.Sorted(maps.Keys(tree)) {
			if below, isMapping := tree[key].(map[string]any); isMapping {
				search(below, append(slices.Clip(above), key))
			} else if text := scalarText(tree[key]); text != "" && text == field.Text() {
				found = append(found, append(slices.Clip(above), key))
			}
		}
	}
	search(d.data.all(), nil)
	rank := func(keys []string) (score int) {
		for _, key := range keys {
			if key != field.Key() && !bytes.Contains(d.text(), []byte(key)) && key != d.data.releaseName() {
				score++
			}
		}
		return score
	}
	slices.SortStableFunc(found, func(a, b []string) int { return rank(a) - rank(b) })
	return found
}

func scalarText(scalar any) string {
	switch typed := scalar.(type) {
	case int:
		return strconv.Itoa(typed)
	case float64:
		return strconv.FormatFloat(typed, 'g', -1, 64)
	case string:
		return typed
	}
	return ""
}
