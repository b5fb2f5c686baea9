package helm

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
)

// tree is values as helm holds them. A number from a file is a float64, and one from --set an int64.
type tree = map[string]any

// mapLeaves returns a copy of values in which change has replaced all that is no mapping or list.
func mapLeaves(value any, change func(any) any) any {
	switch typed := value.(type) {
	case tree:
		mapping := make(tree, len(typed))
		for key, below := range typed {
			mapping[key] = mapLeaves(below, change)
		}
		return mapping
	case []any:
		list := make([]any, len(typed))
		for i, below := range typed {
			list[i] = mapLeaves(below, change)
		}
		return list
	}
	return change(value)
}

func clone(values tree) tree {
	copied, _ := mapLeaves(values, func(leaf any) any { return leaf }).(tree)
	return copied
}

// asRead returns values as helm would read them from a file.
func asRead(value any) any {
	return mapLeaves(value, func(leaf any) any {
		switch number := leaf.(type) {
		case int:
			return float64(number)
		case int64:
			return float64(number)
		}
		return leaf
	})
}

// encodeValues writes JSON in which a float has an exponent, since a template can tell it from an integer.
func encodeValues(values tree) ([]byte, error) {
	return json.Marshal(mapLeaves(values, func(leaf any) any {
		if number, isFloat := leaf.(float64); isFloat {
			return json.Number(strconv.FormatFloat(number, 'e', -1, 64))
		}
		return leaf
	}))
}

func decodeValues(text []byte) (values tree, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&values)
	values, _ = mapLeaves(values, func(leaf any) any {
		number, isNumber := leaf.(json.Number)
		if !isNumber {
			return leaf
		}
		if strings.Contains(number.String(), "e") {
			float, _ := number.Float64() // encodeValues wrote it
			return float
		}
		integer, _ := number.Int64()
		return integer
	}).(tree)
	return values, err
}
