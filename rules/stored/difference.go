package stored

import (
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Difference is one field that would be stored otherwise, with its two values as a message shows them.
type Difference struct {
	Path          manifest.Path
	Before, After string
}

const (
	unset = "unset"
	// longest is how much of a value is shown, and lead how much of that comes before the first byte that differs.
	longest, lead = 120, 30
)

// NewDifference cuts long values down to the part where they begin to differ.
func NewDifference(path manifest.Path, before, after string) Difference {
	same := 0
	for same < min(len(before), len(after)) && before[same] == after[same] {
		same++
	}
	if max(len(before), len(after)) > longest && same > lead {
		before = "…" + strings.ToValidUTF8(before[same-lead:], "")
		after = "…" + strings.ToValidUTF8(after[same-lead:], "")
	}
	return Difference{Path: path, Before: manifest.Shorten(before, longest), After: manifest.Shorten(after, longest)}
}

// String names the field by its path below spec.
func (d Difference) String() string {
	return strings.TrimPrefix(string(d.Path), "spec.") + " changes from " + d.Before + " to " + d.After
}

func (s side) show() string {
	if !s.Set() && s.fallback.text != "" {
		return "the default " + s.fallback.text
	}
	return Show(s.Value)
}

// Show writes a value on one line. An item of a list goes by its name, if it has one.
func Show(value manifest.Value) string {
	var parts []string
	switch value.Type() {
	case manifest.Null:
		return unset
	case manifest.List:
		for _, item := range value.Items() {
			parts = append(parts, Show(nameOr(item)))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case manifest.Map:
		for key, entry := range value.Entries() {
			parts = append(parts, quoteOdd(key)+": "+Show(entry))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	default:
		return quoteOdd(value.Text())
	}
}

func nameOr(item manifest.Value) manifest.Value {
	for _, name := range []manifest.Value{item.Get("name"), item.Get("metadata", "name")} {
		if name.Set() {
			return name
		}
	}
	return item
}

// quoteOdd quotes text that is empty, or is more than one word.
func quoteOdd(text string) string {
	quoted := strconv.Quote(text)
	if text == "" || strings.ContainsAny(quoted, `\ ,`) {
		return quoted
	}
	return text
}
