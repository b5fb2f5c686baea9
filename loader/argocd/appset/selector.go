package appset

import (
	"fmt"
	"slices"
	"strconv"
)

// labelSelector is Kubernetes' own, but Argo CD lets keys and values be any text.
type labelSelector struct {
	MatchLabels      map[string]string
	MatchExpressions []requirement
}

type requirement struct {
	Key, Operator string
	Values        []string
}

// selected keeps the sets that a generator's selector matches, and those that it might.
func selected(sets []parameters, written any) ([]parameters, error) {
	if written == nil {
		return sets, nil
	}
	selector, err := decode[labelSelector](written)
	if err != nil {
		return nil, err
	}
	requirements := selector.MatchExpressions
	for key, value := range selector.MatchLabels {
		requirements = append(requirements, requirement{Key: key, Operator: "In", Values: []string{value}})
	}
	for _, r := range requirements {
		if !slices.Contains([]string{"In", "NotIn", "Exists", "DoesNotExist"}, r.Operator) {
			return nil, fmt.Errorf("%q is no operator of a selector", r.Operator)
		}
	}
	return slices.DeleteFunc(sets, func(set parameters) bool {
		labels := flatten(set.values)
		return !set.partial && slices.ContainsFunc(requirements, func(r requirement) bool { return !r.matches(labels) })
	}), nil
}

func (r requirement) matches(labels map[string]any) bool {
	value, exists := labels[r.Key].(string)
	switch r.Operator {
	case "In":
		return exists && slices.Contains(r.Values, value)
	case "NotIn":
		return !exists || !slices.Contains(r.Values, value)
	}
	return exists == (r.Operator == "Exists")
}

// flatten joins nested keys and indexes with dots, and makes each value a string.
func flatten(nested map[string]any) map[string]any {
	flat := map[string]any{}
	for key, value := range nested {
		flattenInto(flat, key, value)
	}
	return flat
}

func flattenInto(flat map[string]any, prefix string, value any) {
	switch typed := value.(type) {
	case map[string]any:
		for key, inner := range typed {
			flattenInto(flat, prefix+"."+key, inner)
		}
	case []any:
		for i, item := range typed {
			flattenInto(flat, prefix+"."+strconv.Itoa(i), item)
		}
	default:
		flat[prefix] = fmt.Sprint(value)
	}
}
