package helm

import "slices"

// reference is a path of the values. That of .Values is empty, and not nil.
type reference []string

// below follows fields. A path starts at any that is called Values, and helm's methods on those yield all of them.
func (r reference) below(fields []string) reference {
	if i := slices.Index(fields, "Values"); r == nil && i >= 0 {
		if i >= 2 && fields[i-2] == "Subcharts" {
			return reference{fields[i-1]}.below(fields[i+1:])
		}
		r, fields = reference{}, fields[i+1:]
	}
	if r == nil {
		return nil
	}
	isMethod := func(field string) bool {
		return slices.Contains([]string{"AsMap", "Table", "PathValue", "YAML"}, field)
	}
	return append(slices.Clip(r), slices.DeleteFunc(slices.Clone(fields), isMethod)...)
}
