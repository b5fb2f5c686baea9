package manifest

import (
	"bytes"
	"slices"
	"strconv"
)

// Spelling is how a field was written, where that hides what it means.
type Spelling struct {
	// Octal is the text of a number that a leading zero gives another value.
	Octal string
	// Shadowed is an earlier occurrence of the same key, which the last one overrides.
	Shadowed *Location
}

// Spelling looks at a field's text. It is cheap for the many fields that give no cause.
func (o *Object) Spelling(field Value) Spelling {
	if !o.document.reload().isSuspect(field) {
		return Spelling{}
	}
	return o.SpellingAt(field.Path())
}

// SpellingAt implements Locator.
func (o *Object) SpellingAt(path Path) Spelling {
	switch {
	case o.Parent != nil:
		return o.Parent.SpellingAt(o.prefix.Join(path))
	case o.document.origin != nil:
		return o.document.origin.Spelling(o, path)
	}
	return o.document.SpellingAt(o.prefix.Join(path))
}

// SpellingAt implements Locator.
func (d *Document) SpellingAt(path Path) (spelling Spelling) {
	d.reload().withNodeTree(func(l *nodeTree) {
		found, exact := l.find(path)
		if !exact {
			return
		}
		if found.shadowed != nil {
			location := d.locateField(l, field{key: found.shadowed, value: found.shadowed}, false)
			location.Excerpt = Excerpt{}
			spelling.Shadowed = &location
		}
		written := resolve(found.value)
		octal, octalErr := strconv.ParseInt(written.Value, 0, 64)
		decimal, decimalErr := strconv.ParseInt(written.Value, 10, 64)
		if written.Style == 0 && octalErr == nil && decimalErr == nil && octal != decimal {
			spelling.Octal = written.Value
		}
	})
	return spelling
}

// AddSuspectKeys names keys whose Spelling the origin is to be asked for, since rendering has hidden how they were written.
func (d *Document) AddSuspectKeys(keys []string) {
	if len(keys) > 0 {
		d.suspectKeys = slices.Compact(slices.Sorted(slices.Values(slices.Concat(d.suspectKeys, keys))))
	}
}

// ZeroLedKeys returns the keys that stand before a number with a leading zero.
func ZeroLedKeys(text []byte) (keys []string) {
	for at := 0; ; {
		i := bytes.IndexByte(text[at:], '0')
		at += i + 1
		if i < 0 || at == len(text) {
			return keys
		}
		if at < 2 || text[at-2] != ' ' || text[at] < '0' || text[at] > '9' {
			continue
		}
		if before, afterKey := bytes.CutSuffix(bytes.TrimRight(text[:at-1], " "), []byte(":")); afterKey {
			key := before[bytes.LastIndexAny(before, " \n{,")+1:]
			keys = append(keys, string(bytes.Trim(key, `"'`)))
		}
	}
}

func (d *Document) isSuspect(field Value) bool {
	if d.syntax == jsonSyntax && d.origin == nil && field.Type() == Integer {
		// The JSON decoder does not tell of repeated keys.
		return len(d.text) < splitListAbove && bytes.Count(d.text, []byte(`"`+field.Key()+`"`)) > 1
	}
	_, found := slices.BinarySearch(d.suspectKeys, field.Key())
	return found
}
