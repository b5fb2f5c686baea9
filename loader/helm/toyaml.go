package helm

import (
	"math"
	"strings"

	yaml "go.yaml.in/yaml/v2"
	sigsyaml "sigs.k8s.io/yaml"
)

// toYAML is helm's toYaml. That writes JSON and reads it back before it writes YAML, which changes little in most values.
func toYAML(value any) string {
	marshal := sigsyaml.Marshal
	if read, certain := afterJSON(value, 0); certain {
		marshal, value = yaml.Marshal, read
	}
	text, _ := marshal(value) // helm gives "" for an error
	return strings.TrimSuffix(string(text), "\n")
}

// Past these, a mapping may hold itself, and YAML may not read a key back.
const mostPlainDepth, longestPlainKey = 100, 100

// afterJSON returns a value as YAML reads its JSON, if that is certain.
func afterJSON(value any, depth int) (read any, certain bool) {
	switch typed := value.(type) {
	case nil, bool, int, int64:
		return value, true
	case string:
		return value, isPrintable(typed)
	case float64:
		if typed == math.Trunc(typed) {
			return int64(typed), math.Abs(typed) < 1<<53
		}
		return value, math.Abs(typed) >= 1e-6 // a smaller one has an exponent
	case tree:
		mapping := make(tree, len(typed))
		for key, below := range typed {
			if depth > mostPlainDepth || len(key) > longestPlainKey || !isPrintable(key) {
				return nil, false
			}
			mapping[key], certain = afterJSON(below, depth+1)
			if !certain {
				return nil, false
			}
		}
		return mapping, typed != nil
	case []any:
		list := make([]any, len(typed))
		certain = typed != nil
		for i := 0; i < len(typed) && certain; i++ {
			list[i], certain = afterJSON(typed[i], depth+1)
		}
		return list, certain
	}
	return nil, false
}

func isPrintable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && (r < ' ' || r > '~') })
}
