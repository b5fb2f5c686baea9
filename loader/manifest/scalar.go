package manifest

import "strconv"

// Int returns a written integer.
func (v Value) Int() (int64, bool) {
	n, ok := v.raw.(int)
	return int64(n), ok
}

// IntOr returns a written integer, or the default if the field is absent.
func (v Value) IntOr(fallback int64) (int64, bool) {
	if v.Absent() {
		return fallback, true
	}
	return v.Int()
}

// Str returns a written string that is no placeholder.
func (v Value) Str() (string, bool) {
	text, ok := v.raw.(string)
	if !ok || IsPlaceholder(text) {
		return "", false
	}
	return text, true
}

// StrOr returns a written string, or the default if the field is absent or empty.
func (v Value) StrOr(fallback string) (string, bool) {
	if v.Absent() || v.raw == "" {
		return fallback, true
	}
	return v.Str()
}

// Is reports whether the value is exactly this string.
func (v Value) Is(text string) bool {
	written, ok := v.raw.(string)
	return ok && written == text
}

// BoolOr returns a written boolean, or the default if the field is absent.
func (v Value) BoolOr(fallback bool) (value, ok bool) {
	if v.Absent() {
		return fallback, true
	}
	value, ok = v.raw.(bool)
	return value, ok
}

// Text returns any scalar as text, placeholders included, and "" for anything else.
func (v Value) Text() string {
	switch raw := v.raw.(type) {
	case string:
		return raw
	case int:
		return strconv.Itoa(raw)
	case float64:
		return strconv.FormatFloat(raw, 'g', -1, 64)
	case bool:
		return strconv.FormatBool(raw)
	}
	return ""
}

// String shows the value in a message: short, and quoted if it is a string.
func (v Value) String() string {
	switch v.Type() {
	case String:
		return strconv.Quote(Shorten(v.Text(), 80))
	case Null, List, Map:
		return v.Type().String()
	default:
		return v.Text()
	}
}
