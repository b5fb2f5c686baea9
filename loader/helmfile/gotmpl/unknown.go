package gotmpl

import (
	"strings"

	"github.com/replicalint/replicalint/internal/templates"
)

// Unknown is the text that stands for a value which cannot be known here, and says why. It is a plain scalar in any
// YAML context, and a placeholder to the rules. As a key, it says that a mapping may hold anything else too.
type Unknown string

// The reasons for which a value is unknown. Known is none.
const (
	Known       Unknown = ""
	Environment Unknown = unknownPrefix + "ENV_"
	Program     Unknown = unknownPrefix + "EXEC_"
	Secret      Unknown = unknownPrefix + "SECRET_"
	OutOfView   Unknown = unknownPrefix + "FILE_"
	Chance      Unknown = templates.Unknown
)

const unknownPrefix = "$UNKNOWN_"

var unknowns = []Unknown{Environment, Program, Secret, OutOfView, Chance}

// Source names what gives the value, for a message.
func (u Unknown) Source() string {
	switch u {
	case Environment:
		return "an environment variable"
	case Program:
		return "a program's output"
	case Secret:
		return "a secret"
	case OutOfView:
		return "a file outside the checkout"
	default:
		return "the clock or chance"
	}
}

// UnknownIn returns an Unknown that text holds.
func UnknownIn(text string) Unknown {
	if strings.Contains(text, "$") {
		for _, u := range unknowns {
			if strings.Contains(text, u.stem()) {
				return u
			}
		}
	}
	return Known
}

func (u Unknown) stem() string { return strings.TrimSuffix(string(u), "_") }

// ReplaceUnknown puts other text in place of each Unknown.
func ReplaceUnknown(text, with string) string {
	for _, u := range unknowns {
		text = strings.ReplaceAll(text, string(u), with)
	}
	return text
}

// UnknownKey returns the Unknown of a mapping that may hold anything else too.
func UnknownKey(mapping map[string]any) Unknown {
	for key := range mapping {
		if u := UnknownIn(key); u != Known {
			return u
		}
	}
	return Known
}

// Mapping returns a mapping of which nothing is known.
func (u Unknown) Mapping() map[string]any { return map[string]any{string(u): string(u)} }

// unknownWhole returns the Unknown of a value of which nothing is known.
func unknownWhole(value any) Unknown {
	if mapping, is := value.(map[string]any); is && len(mapping) == 1 {
		return UnknownKey(mapping)
	}
	text, _ := value.(string)
	return UnknownIn(text)
}

// UnknownWithin returns an Unknown at any depth of a value.
func UnknownWithin(value any) (found Unknown) {
	switch typed := value.(type) {
	case string:
		return UnknownIn(typed)
	case []string:
		return UnknownIn(strings.Join(typed, ""))
	case []any:
		for _, item := range typed {
			found = max(found, UnknownWithin(item))
		}
	case map[string]any:
		for key, item := range typed {
			found = max(found, UnknownIn(key), UnknownWithin(item))
		}
	}
	return found
}

// AsYAML returns the text with each Unknown that has a line to itself made a key, since it stands for any entries there.
// No offset changes.
func (o Output) AsYAML() []byte {
	text := make([]byte, 0, len(o.Text))
	for line := range strings.Lines(o.Text) {
		if u := UnknownIn(line); u != Known && u != Chance && strings.TrimSpace(line) == string(u) {
			line = strings.Replace(line, string(u), u.stem()+":", 1)
		}
		text = append(text, line...)
	}
	return text
}
