package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Finding is one mistake at one place.
type Finding struct {
	Rule     *Rule
	Severity Severity
	Effect   Effect
	Message  string
	Help     string
	manifest.Location
	Field manifest.Path
	// Object is nil where the input could not be read as one.
	Object  *manifest.Object
	Related []Related
	// Scopes are the units that the finding holds for.
	Scopes []*manifest.Scope
	// Fix is an edit of the finding's file that mends it.
	Fix *manifest.Edit
	// Cause is that of a unit that is not rendered, as in its manifest.Problem.
	Cause string
	// Muted marks a finding that its policy's own exception covers.
	Muted bool

	// requested is true if the user asked about any object that has a part in the finding.
	requested bool
	// others are the other objects that have a part in it.
	others []*manifest.Object
	// unshown are more of those, shared with other findings.
	unshown []*manifest.Object
}

// Related is another place that has a part in a finding.
type Related struct {
	manifest.Location
	Message string
}

// NewFinding makes a finding that is about a place and no object.
func NewFinding(rule *Rule, at manifest.Location, message string) *Finding {
	return &Finding{Rule: rule, Severity: rule.Severity, Effect: rule.Effect, Help: rule.Help, Message: message, Location: at, requested: at.File.Requested}
}

// ID returns the finding's object, or the zero ID.
func (f *Finding) ID() manifest.ID {
	if f.Object == nil {
		return manifest.ID{}
	}
	return f.Object.ID
}

// Helpf replaces the rule's general help with advice for this case.
func (f *Finding) Helpf(format string, args ...any) *Finding {
	f.Help = fmt.Sprintf(format, args...)
	return f
}

// A quota may involve thousands of workloads; a reader needs only a few.
const mostRelated = 5

// AddRelated points to a field of another object, or of the same one.
func (f *Finding) AddRelated(entry *Entry, at manifest.Path, format string, args ...any) *Finding {
	f.involve(entry)
	if len(f.Related) < mostRelated && f.File != nil {
		f.Related = append(f.Related, Related{Location: entry.Locate(at), Message: entry.Label() + " " + fmt.Sprintf(format, args...)})
	}
	return f
}

func (f *Finding) involve(entry *Entry) {
	f.requested = f.requested || entry.Requested()
	f.others = append(f.others, entry.Object)
}

// Involved returns every object that has a part in the finding.
func (f *Finding) Involved() []*manifest.Object {
	if f.Object == nil {
		return slices.Concat(f.others, f.unshown)
	}
	return slices.Concat(f.others, f.unshown, []*manifest.Object{f.Object})
}

// ReplaceValue offers new text for the field's value, unless it is empty or the value's bytes are shared.
func (f *Finding) ReplaceValue(text string) *Finding { return f.replace(f.Value, text) }

// ReplaceKey offers a new name for the field.
func (f *Finding) ReplaceKey(text string) *Finding {
	if !f.Key.Empty() && strings.ContainsRune(`"'`, rune(f.File.Text[f.Key.Start])) {
		return f.replace(manifest.Span{Start: f.Key.Start + 1, End: f.Key.End - 1}, text)
	}
	return f.replace(f.Key, text)
}

// moveToKey puts a finding about a key where the key is written, if its value comes from elsewhere.
func (f *Finding) moveToKey() *Finding {
	if f.Key.Empty() && f.Via != nil {
		f.Location = *f.Via
	}
	return f
}

func (f *Finding) replace(span manifest.Span, text string) *Finding {
	if text != "" && !span.Empty() && f.File.Path != "" {
		f.Fix = &manifest.Edit{Span: span, Text: text}
	}
	return f
}

// Identity is what stays the same about a finding when lines and list items move.
type Identity struct {
	File      string `json:"file"`
	Rule      string `json:"rule"`
	Kind      string `json:"kind,omitempty"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name,omitempty"`
	Field     string `json:"field,omitempty"`
	// Message tells apart the results of a user's policy, which often name no field.
	Message string `json:"message,omitempty"`
}

// UserSystem is the system of the rules in users' own policies.
const UserSystem = "policy"

// Identity returns the finding's identity, given how its file is to be spelt.
func (f *Finding) Identity(file string) Identity {
	id := f.ID()
	identity := Identity{File: file, Rule: f.Rule.ID, Kind: id.Kind, Namespace: id.Namespace, Name: id.Name, Field: string(f.Field.WithoutIndexes())}
	if f.Rule.System == UserSystem {
		identity.Message = f.Message
	}
	return identity
}
