package fields

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

func (c *Checker) checkInteger(value manifest.Value, field *Field) {
	n, _ := value.Int()
	switch overflows := field.narrow && (n < math.MinInt32 || n > math.MaxInt32); {
	case n < field.min || n > field.max:
		allowed := describeRange(field.min, field.max)
		c.fail(OutOfRange, value, "write a number that is "+allowed, "%s is %d, but must be %s", value.Key(), n, allowed)
	case overflows && field.stored:
		c.fail(Overflow, value, "", "%s %d does not fit 32 bits: it is stored, but the controller cannot decode the object", value.Key(), n)
	case overflows:
		c.fail(OutOfRange, value, "write a number no larger than 2147483647", "%s %d does not fit a 32-bit integer", value.Key(), n)
	}
}

func describeRange(least, most int64) string {
	switch {
	case most == math.MaxInt64:
		return fmt.Sprintf("at least %d", least)
	case least == math.MinInt64:
		return fmt.Sprintf("at most %d", most)
	}
	return fmt.Sprintf("from %d to %d", least, most)
}

func (c *Checker) checkString(value manifest.Value, field *Field) {
	written, name := value.Text(), value.Key()
	switch {
	case field.enum != nil:
		if !slices.Contains(field.enum, written) && (written != "" || !field.emptyOK) {
			c.Violation(unknownEnumValue(value, field.enum))
		}
	case field.percent:
		c.checkPercent(value, field)
	case field.pattern != nil && !field.pattern().MatchString(written):
		c.fail(BadValue, value, "write "+field.patternIs, "%s is %s, but must be %s", name, value, field.patternIs)
	case field.required && field.min > 0 && written == "":
		c.fail(Missing, value, "fill it in", "%s is required, and is empty", name)
	}
}

func (c *Checker) checkPercent(value manifest.Value, field *Field) {
	digits, isPercent := strings.CutSuffix(value.Text(), "%")
	if !isPercent || !IsDigits(digits) {
		c.Violation(NotPercent(value))
		return
	}
	if percent, _ := strconv.ParseInt(digits, 10, 64); percent > field.maxPercent {
		c.fail(OutOfRange, value, "write at most 100%", "%s is %s, but must be at most 100%%", value.Key(), value.Text())
	}
}

// IsDigits reports whether text is one or more decimal digits.
func IsDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func (c *Checker) checkQuantity(value manifest.Value, field *Field) {
	switch amount, name := model.ReadQuantity(value), value.Key(); {
	case !amount.Known():
		c.fail(BadValue, value, "write a number, with a suffix such as m, k or Gi if needed", "%s is %s, which is no quantity", name, value)
	case field.min > 0 && amount <= 0:
		c.fail(OutOfRange, value, "write a value above 0", "%s is %s, but must be above 0", name, value)
	case field.min == 0 && amount < 0:
		c.fail(OutOfRange, value, "write 0 or more", "%s is %s, but must not be negative", name, value)
	case field.whole && !amount.Whole():
		c.fail(BadValue, value, "write a whole number", "%s is %s, but must be a whole number", name, value)
	}
}
