package gotmpl

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/template"
)

// hooks are what a rewritten template calls.
func (e *execution) hooks() template.FuncMap {
	return template.FuncMap{
		"_mark": e.mark, "_if": e.condition, "_range": e.sequence, "_asFalse": e.asFalse, "_restore": e.restore,
		"_field": func(receiver any, keys ...any) string { return string(unknownAt(receiver, keys, e.Incomplete)) },
		"_call":  func(name string, arguments ...any) string { return string(e.unknownResult(name, arguments)) },
	}
}

// undecided is a branch that an unknown value steers.
type undecided struct {
	condition string
	unknown   Unknown
}

func (e *execution) takes(condition string, unknown Unknown) bool {
	e.undecided = append(e.undecided, undecided{condition: condition, unknown: unknown})
	return e.taken[condition]
}

func (e *execution) condition(condition string, value any) any {
	if unknown := unknownWhole(value); unknown != Known && !e.takes(condition, unknown) {
		return ""
	}
	return value
}

// sequence makes a loop over an unknown value run never, or once with an unknown key and item.
func (e *execution) sequence(condition string, value any) any {
	switch unknown := unknownWhole(value); {
	case unknown == Known:
		return value
	case e.takes(condition, unknown):
		return unknown.Mapping()
	}
	return nil
}

// falseUnknown stops an and, which then gives it back.
type falseUnknown bool

func (e *execution) asFalse(value any) any {
	if unknown := unknownWhole(value); unknown != Known {
		e.stoppedBy = unknown
		return falseUnknown(false)
	}
	return value
}

func (e *execution) restore(value any) any {
	if _, is := value.(falseUnknown); is {
		return string(e.stoppedBy)
	}
	return value
}

// unknownAt says whether following some keys meets an Unknown. With incomplete, any missing key is one.
func unknownAt(value any, keys []any, incomplete bool) Unknown {
	for _, key := range keys {
		mapping, isMapping := value.(map[string]any)
		if !isMapping {
			return unknownWhole(value)
		}
		name := fmt.Sprint(key)
		next, found := mapping[name]
		if !found && incomplete {
			return max(UnknownKey(mapping), UnknownIn(name), OutOfView)
		}
		if !found {
			return max(UnknownKey(mapping), UnknownIn(name))
		}
		value = next
	}
	return Known
}

// passesUnknown reports whether a function leaves an Unknown where it belongs in its result.
func passesUnknown(name string) bool {
	switch name {
	case "fail", "or", "default", "coalesce", "list", "tuple", "dict", "include", "tpl",
		"toYaml", "toJson", "toPrettyJson", "toRawJson", "fromYaml", "indent", "nindent", "trim", "trimSuffix", "trimPrefix":
		return true
	}
	return false
}

// unknownResult says whether a function's result is unknown, in which case it is not called.
func (e *execution) unknownResult(name string, arguments []any) Unknown {
	if len(arguments) == 0 {
		return Known
	}
	first, last := arguments[0], arguments[len(arguments)-1]
	switch name {
	case "get", "getOrNil":
		var keys []any
		for key := range strings.SplitSeq(fmt.Sprint(first), ".") {
			keys = append(keys, key)
		}
		return unknownAt(last, keys, e.Incomplete && name == "get" && len(arguments) == 2)
	case "index", "hasKey", "sprigGet":
		return max(unknownAt(first, arguments[1:], false), UnknownWithin(arguments[1:]))
	case "dig":
		return unknownAt(last, arguments[:max(len(arguments)-2, 0)], false)
	case "ternary", "setValueAtPath":
		return unknownWhole(last)
	case "set", "append", "prepend", "mustAppend", "mustPrepend":
		return unknownWhole(first)
	case "merge", "mustMerge", "mergeOverwrite", "mustMergeOverwrite":
		return mergeUnknown(arguments, strings.HasSuffix(name, "Overwrite"))
	case "not", "empty", "required", "deepCopy", "mustDeepCopy", "omit", "pick", "unset", "keys", "values", "concat",
		"first", "last", "rest", "reverse", "sortAlpha", "kindIs", "kindOf", "typeIs", "typeOf":
		return anyUnknownWhole(arguments)
	}
	return UnknownWithin(arguments)
}

func anyUnknownWhole(values []any) Unknown {
	if i := slices.IndexFunc(values, func(value any) bool { return unknownWhole(value) != Known }); i >= 0 {
		return unknownWhole(values[i])
	}
	return Known
}

// mergeUnknown changes the destination as a merge with an unknown mapping would.
func mergeUnknown(arguments []any, overwrite bool) Unknown {
	unknown := anyUnknownWhole(arguments)
	if destination, is := arguments[0].(map[string]any); is && unknown != Known {
		if overwrite {
			clear(destination)
		}
		maps.Copy(destination, unknown.Mapping())
	}
	return unknown
}
