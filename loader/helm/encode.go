package helm

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
)

// encodeValues writes JSON in which a float has an exponent, since a template can tell it from an integer.
func encodeValues(values tree) ([]byte, error) {
	return json.Marshal(MapLeaves(values, func(value any) any {
		if number, isFloat := value.(float64); isFloat {
			return json.Number(strconv.FormatFloat(number, 'e', -1, 64))
		}
		return value
	}))
}

func decodeValues(text []byte) (values tree, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&values)
	values, _ = MapLeaves(values, func(value any) any {
		number, isNumber := value.(json.Number)
		if !isNumber {
			return value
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
