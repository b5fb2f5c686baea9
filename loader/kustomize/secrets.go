package kustomize

import (
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Replacements and vars can copy a Secret's text into any field, where a message, a policy or render would print it.

// secretCopies finds those fields in one root's output.
type secretCopies struct {
	*origin
	// variables are the $(NAME) of the vars that read a Secret.
	variables []string
	// byReplacement is true if a replacement reads one. Any other may then pass the text on.
	byReplacement bool
}

// readsSecret reports whether a replacement's source or a var may be a Secret's data.
func readsSecret(kind, path manifest.Field) bool {
	return (kind.Is("Secret") || !kind.Set()) && (strings.HasPrefix(path.Text(), "data") || strings.HasPrefix(path.Text(), "stringData"))
}

// secretCopiesIn returns nil if nothing reads a Secret.
func (o *origin) secretCopiesIn(all []*kustomization) *secretCopies {
	c := &secretCopies{origin: o}
	for _, k := range all {
		c.byReplacement = c.byReplacement || slices.ContainsFunc(k.edits, func(e *edit) bool {
			return readsSecret(e.source.Get("kind"), e.source.Get("fieldPath"))
		})
		for _, entry := range k.entries("vars") {
			reference := entry.Get("fieldref")
			path := reference.Get("fieldpath")
			if reference.Has("fieldPath") {
				path = reference.Get("fieldPath")
			}
			if readsSecret(entry.Get("objref", "kind"), path) {
				c.variables = append(c.variables, "$("+entry.Get("name").Text()+")")
			}
		}
	}
	if !c.byReplacement && len(c.variables) == 0 {
		return nil
	}
	return c
}

// hide returns an object's JSON with the copies taken out.
func (c *secretCopies) hide(text []byte) []byte {
	object, content := manifest.Standalone(text)
	if object == nil || object.Kind == "Secret" {
		return text
	}
	return []byte(asJSON(c.hideIn(content.Plain(), object, nil)))
}

// The values that Kubernetes allows for a type or a policy are all such words.
var keyword = manifest.Pattern(`^[A-Za-z]*$`)

func (c *secretCopies) hideIn(value any, object *manifest.Object, steps []string) any {
	switch typed := value.(type) {
	case map[string]any:
		for key, inside := range typed {
			typed[key] = c.hideIn(inside, object, append(slices.Clip(steps), key))
		}
		return value
	case []any:
		for i, inside := range typed {
			typed[i] = c.hideIn(inside, object, append(slices.Clip(steps), strconv.Itoa(i)))
		}
		return value
	}
	text, _ := value.(string)
	switch key := last(steps); {
	case !c.isCopy(object, steps):
		return value
	case (key == "type" || strings.HasSuffix(key, "Policy")) && !keyword().MatchString(text):
		return "(text from a Secret)" // which is as wrong as the text is
	}
	return "${secret}"
}

func (c *secretCopies) isCopy(object *manifest.Object, steps []string) bool {
	h := c.historyOf(object)
	if h == nil {
		return false
	}
	return c.holdsVariable(h.source, steps) || slices.ContainsFunc(h.edits, func(e *edit) bool {
		path := e.source.Get("fieldPath").Text()
		copies := c.byReplacement && path != "" && path != "metadata.name"
		return slices.ContainsFunc(e.writes, func(w write) bool { return w.overlaps(steps) && (copies || c.holdsVariable(w, steps)) })
	})
}

// holdsVariable reports whether a write has one of the variables at a field or, since merges reorder, anywhere in the list that it is in.
func (c *secretCopies) holdsVariable(w write, steps []string) bool {
	if len(c.variables) == 0 {
		return false
	}
	written := w.body.Value
	for _, step := range steps[min(len(w.steps), len(steps)):] {
		if written.Type() != manifest.List {
			written = written.Get(step)
		}
	}
	text := asJSON(written.Plain())
	return slices.ContainsFunc(c.variables, func(name string) bool { return strings.Contains(text, name) })
}
