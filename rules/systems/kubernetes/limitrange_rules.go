package kubernetes

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const limitRangerSource = "kubernetes/kubernetes plugin/pkg/admission/limitranger/admission.go"

// usage is the request and limit of one resource, after defaults.
type usage struct {
	request, limit       model.Quantity
	hasRequest, hasLimit bool
}

func usageOf(container model.Container, resource string, defaults []model.Resource) (u usage) {
	u.request, u.hasRequest = model.Effective(container.Resources, resource, model.Requests, defaults)
	u.limit, u.hasLimit = model.Effective(container.Resources, resource, model.Limits, defaults)
	return u
}

func podUsage(pod *model.Pod, resource string, defaults []model.Resource) usage {
	total := usage{request: pod.Cost(resource, model.Requests, defaults), limit: pod.Cost(resource, model.Limits, defaults)}
	for _, container := range pod.Containers {
		u := usageOf(container, resource, defaults)
		total.hasRequest = total.hasRequest || u.hasRequest
		total.hasLimit = total.hasLimit || u.hasLimit
	}
	return total
}

// breach says how a usage breaks a constraint, or "" if it does not.
func (u usage) breach(c model.Constraint) string {
	request := fmt.Sprintf("a %s request of %s", c.Resource, u.request.Format(c.Resource))
	limit := fmt.Sprintf("a %s limit of %s", c.Resource, u.limit.Format(c.Resource))
	switch {
	case c.Kind != model.Maximum && !u.hasRequest:
		return "no " + c.Resource + " request"
	case c.Kind != model.Minimum && !u.hasLimit:
		return "no " + c.Resource + " limit"
	case c.Kind == model.Minimum && u.request < c.Amount, c.Kind == model.Maximum && u.request > c.Amount && u.limit <= c.Amount:
		return request
	case c.Kind == model.Minimum && u.hasLimit && u.limit < c.Amount, c.Kind == model.Maximum && u.limit > c.Amount:
		return limit
	case c.Kind == model.MaxRatio && (u.request == 0 || u.limit == 0 || u.limit/u.request*model.One > c.Amount):
		return limit + " over " + request
	}
	return ""
}

// refusal is why admission turns a pod away.
type refusal struct {
	reason string
	// at is the field to change in the pod's template, and cause that of the LimitRange.
	at    manifest.Path
	cause constraint
}

func (c constraint) refuse(who, breach string, at manifest.Path) *refusal {
	amount := c.Amount.Format(c.Resource)
	if c.Kind == model.MaxRatio {
		amount = c.Amount.Format("")
	}
	return &refusal{reason: fmt.Sprintf("%s has %s, but the LimitRange's %s for a %s is %s", who, breach, c.Kind, c.Type, amount), at: at, cause: c}
}

// fieldOf returns a container's written request or limit that a breach is best mended at.
func fieldOf(pod *model.Pod, container model.Container, resource string, bound model.Bound) manifest.Path {
	return cmp.Or(container.ResourcesAt, pod.PathOf(container).Key("resources")).Key(string(bound)).Key(resource)
}

// aboveDefaultLimit finds a written request that is above the limit which the LimitRange fills in.
func (d defaults) aboveDefaultLimit(pod *model.Pod) *refusal {
	for _, container := range pod.Containers {
		for _, written := range container.Resources {
			_, ownLimit := model.Effective(container.Resources, written.Name, model.Limits, nil)
			if u := usageOf(container, written.Name, d.resources); !ownLimit && u.hasLimit && u.request > u.limit {
				return &refusal{
					reason: fmt.Sprintf("container %q has a %s request of %s, above the limit of %s that the LimitRange gives it",
						container.Name, written.Name, u.request.Format(written.Name), u.limit.Format(written.Name)),
					at:    fieldOf(pod, container, written.Name, model.Requests),
					cause: constraint{Constraint: model.Constraint{Path: "spec.limits"}, owner: d.first},
				}
			}
		}
	}
	return nil
}

func (c constraint) check(pod *model.Pod, defaults []model.Resource) *refusal {
	switch c.Type {
	case model.PodLimit:
		if breach := podUsage(pod, c.Resource, defaults).breach(c.Constraint); breach != "" {
			return c.refuse("the pod", breach, pod.Path.Join("spec.containers"))
		}
	case model.ContainerLimit:
		bound := model.Limits
		if c.Kind == model.Minimum {
			bound = model.Requests
		}
		for _, container := range pod.Containers {
			if breach := usageOf(container, c.Resource, defaults).breach(c.Constraint); breach != "" {
				return c.refuse(fmt.Sprintf("container %q", container.Name), breach, fieldOf(pod, container, c.Resource, bound))
			}
		}
	default:
	}
	return nil
}

func (r limitRanges) refusalUnder(d defaults, pod *model.Pod) *refusal {
	if refused := d.aboveDefaultLimit(pod); refused != nil {
		return refused
	}
	for _, c := range r.constraints {
		if refused := c.check(pod, d.resources); refused != nil {
			return refused
		}
	}
	return nil
}

var _ = workloadChecks.Add(rules.Rule{
	ID: "limitrange-refuses-pod", Effect: rules.Stalls, Source: limitRangerSource + ":PodValidateLimitFunc",
	Summary: "A LimitRange refuses a workload's pods",
	Why:     "The workload is accepted, and each pod is refused. A container's own limit fills its missing request, and then the LimitRange fills the rest: default falls back to max, and defaultRequest to default, then min. A default limit below a written request is refused too.",
	Help:    "write a request and a limit within the LimitRange's bounds",
}, func(p *rules.Pass, x rules.Sizing) {
	ranges := limitRangesFor(p)
	if len(ranges.orders) == 0 || x.Max.Is(0) || x.TemplateRef != nil || x.Unit == model.Machines || p.Hook.OutsideRelease {
		return
	}
	for _, set := range x.Pods {
		admitted := func(d defaults) bool { return ranges.refusalUnder(d, set.Pod) == nil }
		if !set.Whole || set.MoreRequests || len(set.Resources) > 0 || set.PerUnit.Is(0) || slices.ContainsFunc(ranges.orders, admitted) {
			continue
		}
		refused := ranges.refusalUnder(ranges.orders[0], set.Pod)
		p.Report(refused.at, "%s, so no pod is created", refused.reason).AddRelated(refused.cause.owner, refused.cause.Path, "sets this")
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "limitrange-refuses-claim", Effect: rules.Stalls, Source: limitRangerSource + ":PersistentVolumeClaimValidateLimitFunc",
	Summary: "A LimitRange refuses a StatefulSet's claims",
	Why:     "The StatefulSet is accepted, and stops at its first pod, whose claim is refused.",
	Help:    "request an amount of storage within the LimitRange's bounds",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, claim := range x.ClaimTemplates {
		for _, c := range limitRangesFor(p).constraints {
			outside := (c.Kind == model.Minimum && claim.Storage < c.Amount) || (c.Kind == model.Maximum && claim.Storage > c.Amount)
			if c.Type == model.ClaimLimit && c.Resource == "storage" && outside && !x.Max.Is(0) {
				refused := c.refuse("the claim", "a storage request of "+claim.Storage.Format("storage"), claim.Path)
				p.Report(refused.at, "%s, so no pod is created", refused.reason).AddRelated(c.owner, c.Path, "sets this")
			}
		}
	}
})
