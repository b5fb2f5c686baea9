package model

import (
	"cmp"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Model is all that is kept of an object once its own rules have run.
type Model struct {
	Workloads []*Workload
	// OwnLabels are those of an object with workloads, as opposed to those of its pods.
	OwnLabels  Labels
	Hook       Hook
	Autoscaler *Autoscaler
	Budget     *Budget
	Quota      *Quota
	LimitRange *LimitRange
	Claim      *Claim
	// Storage is what a claim of any access mode asks for.
	Storage *ClaimTemplate
	// Divides marks a policy that spreads the workloads it refers to over several clusters.
	Divides bool
}

// Autoscaler is anything that moves another workload's count.
type Autoscaler struct {
	Target     Ref
	TargetPath manifest.Path
	Bounds
	MinPath, MaxPath manifest.Path
	// Idle is the count that it rests at, where that is below Min.
	Idle Count
	// Utilizations are the metrics that divide by a request; Metrics counts all.
	Utilizations []Utilization
	Metrics      int
	// Adopts names a HorizontalPodAutoscaler that this one takes over; Adopted marks one that says so itself.
	Adopts  string
	Adopted bool
	// Exclusive autoscalers are refused when their target has one already.
	Exclusive bool
	// WakesFromZero is true if it scales up a target that has no pods.
	WakesFromZero bool
	// ReadsPods is true if some metric depends on which pods the target's selector matches.
	ReadsPods bool
	// ScaleUpDisabled is true if load never raises the count.
	ScaleUpDisabled bool
	// Paused is true if it holds the count somewhere else for now.
	Paused bool
	// Federated autoscalers run in a control plane above the clusters, and do not meet those within them.
	Federated bool
}

// BoundsFrom returns the bounds of a target that is created with a number of replicas.
func (a *Autoscaler) BoundsFrom(replicas Count) Bounds {
	if a.ScaleUpDisabled && a.Min.Known && replicas.Known {
		return Bounds{Min: a.Min, Max: replicas.AtLeast(max(a.Min.N, 1)).Min(a.Max)}
	}
	return a.Bounds
}

// Utilization is a metric that is a share of a request.
type Utilization struct {
	Resource string
	// Container is empty if the metric covers the whole pod.
	Container string
	Path      manifest.Path
	// Default marks the metric that an autoscaler with none gets.
	Default bool
	// Demanded is true if admission refuses the autoscaler without the request; Absolute, if only admission needs it.
	Demanded, Absolute bool
}

// Budget is a PodDisruptionBudget. At most one amount is known.
type Budget struct {
	// Spec is where the budget's fields are; spec if empty.
	Spec                         manifest.Path
	Selector                     Selector
	MinAvailable, MaxUnavailable Amount
	// Empty marks a budget with neither field.
	Empty bool
}

// Path returns the field that decides the budget.
func (b *Budget) Path() manifest.Path {
	if b.MaxUnavailable.Known {
		return cmp.Or(b.Spec, "spec").Key("maxUnavailable")
	}
	return cmp.Or(b.Spec, "spec").Key("minAvailable")
}

// NeedsScale reports whether the budget must learn the pods' total from their controllers.
func (b *Budget) NeedsScale() bool { return b.MaxUnavailable.Known || b.MinAvailable.Percent }

// Stay returns how many pods must stay healthy, of the number that the budget expects.
func (b *Budget) Stay(expected Count) Count {
	if !b.MaxUnavailable.Known {
		return b.MinAvailable.Of(expected, Up)
	}
	return expected.Less(b.MaxUnavailable.Of(expected, Up))
}

// Evictions returns how many of a number of ready pods may be evicted at once.
func (b *Budget) Evictions(pods Count) Count {
	if b.Empty {
		return Exactly(0)
	}
	return pods.Less(b.Stay(pods))
}

// Quota is a ResourceQuota.
type Quota struct {
	Limits []Limit
	Scopes []QuotaScope
}

// Limit is one entry of a quota that pods or their claims use up.
type Limit struct {
	// Key is as written; Resource is empty where pods or claims themselves are counted.
	Key, Resource string
	Bound         Bound
	Hard          Quantity
	// OfClaims marks a limit on claims or their storage, and Class narrows it to one storage class.
	OfClaims bool
	Class    string
}

// ClaimCost returns what one claim takes of the limit.
func (l Limit) ClaimCost(claim ClaimTemplate) Quantity {
	switch {
	case !l.OfClaims || (l.Class != "" && l.Class != claim.Class):
		return 0
	case l.Resource == "":
		return One
	}
	return claim.Storage
}

// Cost returns what one pod takes of the limit.
func (l Limit) Cost(pod *Pod, defaults []Resource) Quantity {
	if l.Resource == "" {
		return One
	}
	return pod.Cost(l.Resource, l.Bound, defaults)
}

// QuotaScope narrows the pods that a quota counts.
type QuotaScope struct {
	Name, Operator string
	Values         []string
}

// Claim is a PersistentVolumeClaim that not every pod can mount.
type Claim struct {
	// OnePod is true for ReadWriteOncePod; otherwise the claim is for one node.
	OnePod bool
	// Volume and Class are the names that it gives, if any. DefaultClass marks one that leaves the class to the cluster.
	Volume, Class string
	DefaultClass  bool
}

// ClaimTemplate is one of a StatefulSet's volumeClaimTemplates, or a claim that is written out.
type ClaimTemplate struct {
	Name    string
	Class   string
	Storage Quantity
	// Path is the field that holds the storage.
	Path manifest.Path
}

// ReadBudget reads a PodDisruptionBudget's spec, wherever it stands.
func ReadBudget(spec manifest.Value) *Budget {
	least, most := spec.Get("minAvailable"), spec.Get("maxUnavailable")
	budget := &Budget{Spec: spec.Path(), Selector: ReadSelector(spec.Get("selector")), Empty: least.Absent() && most.Absent()}
	switch {
	case !least.Set() && !ReadAmount(most).Negative():
		budget.MaxUnavailable = ReadAmount(most)
	case !most.Set() && !ReadAmount(least).Negative():
		budget.MinAvailable = ReadAmount(least)
	}
	return budget
}
