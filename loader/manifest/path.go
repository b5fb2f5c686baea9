package manifest

import (
	"slices"
	"strconv"
	"strings"
)

// Path names a field as Kubernetes does in its errors: spec.rules[0].name, or
// metadata.annotations[example.com/key] for a key that is not a plain word.
type Path string

// NewPath joins keys, from the root down.
func NewPath(keys ...string) Path {
	var path Path
	for _, key := range keys {
		path = path.Key(key)
	}
	return path
}

// Key returns the path of a key in the mapping at p.
func (p Path) Key(key string) Path {
	switch {
	case key == "" || strings.ContainsAny(key, `[]"`):
		return p + "[" + Path(strconv.Quote(key)) + "]"
	case strings.ContainsAny(key, "./ "):
		return p + "[" + Path(key) + "]"
	}
	return p.Join(Path(key))
}

// Index returns the path of an item in the list at p.
func (p Path) Index(i int) Path {
	return p + "[" + Path(strconv.Itoa(i)) + "]"
}

// Join returns the path of a field that lies at rest below p.
func (p Path) Join(rest Path) Path {
	if p == "" || rest == "" || rest[0] == '[' {
		return p + rest
	}
	return p + "." + rest
}

// Steps splits the path into keys and indexes. Which is which shows only against a document.
func (p Path) Steps() []string {
	var steps []string
	for rest := string(p); rest != ""; rest = strings.TrimPrefix(rest, ".") {
		var step string
		step, rest = cutStep(rest)
		steps = append(steps, step)
	}
	return steps
}

// Last returns the final key, as a message names the field.
func (p Path) Last() string {
	steps := p.Steps()
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1]
}

func cutStep(path string) (step, rest string) {
	inner, bracketed := strings.CutPrefix(path, "[")
	if !bracketed {
		end := strings.IndexAny(path, ".[")
		if end < 0 {
			return path, ""
		}
		return path[:end], path[end:]
	}
	if quoted, err := strconv.QuotedPrefix(inner); err == nil && quoted[0] == '"' {
		step, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it
		return step, strings.TrimPrefix(inner[len(quoted):], "]")
	}
	step, rest, _ = strings.Cut(inner, "]")
	return step, rest
}

// WithoutIndexes returns the path of the same field in any item of its lists.
func (p Path) WithoutIndexes() Path {
	if !strings.Contains(string(p), "[") {
		return p
	}
	return NewPath(slices.DeleteFunc(p.Steps(), func(step string) bool {
		_, notIndex := strconv.Atoi(step)
		return notIndex == nil
	})...)
}
