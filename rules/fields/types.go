package fields

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/internal/suggest"
	"github.com/replicalint/replicalint/loader/manifest"
)

func (f *Field) admits(written manifest.Type) bool {
	switch f.shape {
	case integer:
		return written == manifest.Integer
	case intOrString:
		return written == manifest.Integer || written == manifest.String
	case text:
		return written == manifest.String
	case boolean:
		return written == manifest.Bool
	case quantity:
		return written == manifest.Integer || (written == manifest.Float && !f.noFloat) || written == manifest.String
	case list:
		return written == manifest.List
	default:
		return written == manifest.Map
	}
}

var shapeNames = map[shape]string{
	integer: "an integer", intOrString: "an integer or a percentage", text: "a string", boolean: "true or false",
	quantity: "a quantity", object: "a mapping", list: "a list", stringMap: "a mapping",
}

func wrongType(value manifest.Value, field *Field) Violation {
	wanted, is := shapeNames[field.shape], value.Type().String()
	if value.Text() != "" || value.Type() == manifest.String {
		is = fmt.Sprintf("%s, %s", value, is)
	}
	violation := Violation{ViolationKind: WrongType, At: value, Help: "write " + wanted}
	violation.Message = fmt.Sprintf("%s is %s, but must be %s", value.Key(), is, wanted)
	switch kind := value.Type(); {
	case field.shape == integer && kind == manifest.String:
		violation.NewValue = Unquoted(value)
		if violation.NewValue != "" {
			violation.Help = "write " + violation.NewValue + " without quotes"
		}
	case field.noFloat && kind == manifest.Float:
		violation.Message = fmt.Sprintf("%s is %s, but a fraction here must be in quotes", value.Key(), value)
		violation.Help = "put the value in quotes"
		violation.NewValue = QuoteAsWritten
	case field.shape == text && field.enum == nil && field.pattern == nil && value.Text() != "":
		violation.Help = "put the value in quotes"
		violation.NewValue = QuoteAsWritten
	}
	return violation
}

// QuoteAsWritten is the NewValue that puts quotes around a value's own text, so that 1.10 does not become "1.1".
const QuoteAsWritten = `"…"`

// Unquoted returns a quoted integer as a bare one, or "" if the string is none. "010" is ten, not eight.
func Unquoted(value manifest.Value) string {
	if n, err := strconv.ParseInt(value.Text(), 10, 32); err == nil && value.Type() == manifest.String {
		return strconv.FormatInt(n, 10)
	}
	return ""
}

// NotPercent is the violation of a string that should have been a percentage.
func NotPercent(value manifest.Value) Violation {
	violation := Violation{
		ViolationKind: BadValue, At: value, Help: "write a whole number, or digits and a percent sign such as 25%",
		Message: fmt.Sprintf("%s is %s, but a string here must be digits and a percent sign", value.Key(), value),
	}
	violation.NewValue = Unquoted(value)
	if violation.NewValue != "" {
		violation.Help = "write " + violation.NewValue + " without quotes"
	}
	return violation
}

func unknownEnumValue(value manifest.Value, allowed []string) Violation {
	choices := strings.Join(allowed, " or ")
	violation := Violation{ViolationKind: BadValue, At: value, Help: "write " + choices}
	violation.Message = fmt.Sprintf("%s is %s, but must be %s", value.Key(), value, choices)
	if near := suggest.Near(value.Text(), allowed); len(near) == 1 {
		violation.Help = "did you mean " + near[0] + "?"
	}
	return violation
}
