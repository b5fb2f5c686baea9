package helm

import (
	"strconv"

	"github.com/replicalint/replicalint/loader/manifest"
)

// probe renders again with some values changed. It returns nil if that fails.
func (r *release) probe(options jobOptions, changes ...leaf) *rendered {
	values := clone(r.values.merged)
	for _, change := range changes {
		put(values, r.effective().merged, change)
	}
	in, err := r.job(values)
	if err != nil || r.runaway.Load() {
		return nil
	}
	in.Options = options
	result := r.run(r.ctx, in)
	if result.err != nil {
		r.runaway.Store(true)
	}
	if result.err != nil || result.Error != "" {
		return nil
	}
	return result
}

var leadingNumber = manifest.Pattern(`^-?\d+(\.\d+)?([a-zA-Z%]{0,2})$`)

// changed returns another value of the same form, which a number tells from others.
func changed(value any, number int) any {
	switch typed := value.(type) {
	case bool:
		return !typed
	case int64:
		return int64(number)
	case string:
		if match := leadingNumber().FindStringSubmatch(typed); match != nil {
			return strconv.Itoa(number) + match[2]
		}
		return typed + "-" + strconv.Itoa(number)
	}
	return float64(number)
}

// changeAll gives each leaf a value that none of them has. The numbers are small, since a template may loop over one.
func changeAll(all []leaf) []leaf {
	taken := map[string]bool{}
	for _, l := range all {
		taken[textOf(l.value)] = true
	}
	changes := make([]leaf, len(all))
	number := 6
	for i, l := range all {
		_, isBool := l.value.(bool)
		number++
		for !isBool && taken[textOf(changed(l.value, number))] {
			number++
		}
		changes[i] = leaf{steps: l.steps, value: changed(l.value, number)}
	}
	return changes
}
