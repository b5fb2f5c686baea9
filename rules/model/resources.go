package model

import "slices"

func find(resources []Resource, name string, bound Bound) (Quantity, bool) {
	i := slices.IndexFunc(resources, func(r Resource) bool { return r.Name == name && r.Limit == (bound == Limits) })
	if i < 0 {
		return 0, false
	}
	return resources[i].Amount, true
}

// Effective returns a request or limit after defaulting: a missing request is the limit, and then the namespace's default.
func Effective(written []Resource, name string, bound Bound, defaults []Resource) (Quantity, bool) {
	if amount, ok := find(written, name, bound); ok {
		return amount, true
	}
	if amount, ok := find(written, name, Limits); ok {
		return amount, true
	}
	return find(defaults, name, bound)
}

// Cost returns what one pod takes of a resource: the most that its containers need at one time.
func (p *Pod) Cost(name string, bound Bound, defaults []Resource) Quantity {
	if amount, ok := find(p.Resources, name, bound); ok {
		return amount
	}
	// A limit on the pod is its request too, unless a container has one, even of 0.
	if limit, ok := find(p.Resources, name, Limits); ok && !slices.ContainsFunc(p.Containers, func(c Container) bool { return c.Requests(name) }) {
		return limit
	}
	var running, startup Quantity
	for _, container := range p.Containers {
		amount, _ := Effective(container.Resources, name, bound, defaults)
		if container.Role == Init {
			startup = max(startup, running+amount)
		} else {
			running += amount
		}
	}
	return max(running, startup)
}

// BestEffort reports whether the pod asks for no CPU and no memory.
func (p *Pod) BestEffort(defaults []Resource) bool {
	for _, name := range []string{"cpu", "memory"} {
		if p.Cost(name, Requests, defaults) != 0 || p.Cost(name, Limits, defaults) != 0 {
			return false
		}
	}
	return true
}

// Lacking returns the first container, among those that count, with no value for a resource; false if all have one.
func (p *Pod) Lacking(name string, bound Bound, counts func(Container) bool) (Container, bool) {
	for _, container := range p.Containers {
		if _, ok := Effective(container.Resources, name, bound, nil); !ok && p.Whole && !p.MoreRequests && counts(container) {
			return container, true
		}
	}
	return Container{}, false
}

// Request returns one entry of a container's requests.
func Request(name, amount string) Resource {
	return Resource{Name: name, Amount: ParseQuantity(amount)}
}

// Limited returns one entry of a container's limits.
func Limited(name, amount string) Resource {
	return Resource{Name: name, Amount: ParseQuantity(amount), Limit: true}
}
