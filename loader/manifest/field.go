package manifest

import "iter"

// Locator finds the fields of one tree in the files that a person edits. An Object and a Document are both one.
type Locator interface {
	Locate(Path) Location
	SpellingAt(Path) Spelling
}

// Field is a Value that can say where it was written. Renderers pass values, patches and parameters as Fields,
// and so need not care whether they came from a file, a patched object or a string in one.
type Field struct {
	Value
	In Locator
}

// Get descends through mappings.
func (f Field) Get(keys ...string) Field { return Field{Value: f.Value.Get(keys...), In: f.In} }

// At descends along a path, through lists too.
func (f Field) At(path Path) Field { return Field{Value: f.Value.At(path), In: f.In} }

// Items yields the items of a list.
func (f Field) Items() iter.Seq2[int, Field] { return fieldsOf(f.Value.Items(), f.In) }

// Entries yields the keys and values of a mapping.
func (f Field) Entries() iter.Seq2[string, Field] { return fieldsOf(f.Value.Entries(), f.In) }

func fieldsOf[K any](values iter.Seq2[K, Value], in Locator) iter.Seq2[K, Field] {
	return func(yield func(K, Field) bool) {
		for key, value := range values {
			if !yield(key, Field{Value: value, In: in}) {
				return
			}
		}
	}
}

// Locate returns the field's key or, if it is absent, its nearest parent's.
func (f Field) Locate() Location { return f.In.Locate(f.Path()) }

// Spelling looks at the field's text.
func (f Field) Spelling() Spelling { return f.In.SpellingAt(f.Path()) }
