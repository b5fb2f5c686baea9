package rules

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// Requests are cores, bytes and devices.
type Requests struct {
	CPU    model.Quantity `json:"cpu"`
	Memory model.Quantity `json:"memory"`
	// GPUs are all accelerators together, and Accelerators the same by name.
	GPUs         model.Quantity `json:"gpus"`
	Accelerators model.Devices  `json:"accelerators,omitempty"`
	// SharedClaims are those of the devices that other workloads may have too, by the claim's name.
	SharedClaims map[string]model.Devices `json:"-"`
}

func (r *Requests) addDevices(name string, amount model.Quantity) {
	if amount == 0 {
		return
	}
	if r.Accelerators == nil {
		r.Accelerators = model.Devices{}
	}
	r.Accelerators[name] += amount
	r.GPUs += amount
}

// addRequests adds what a number of a workload's units ask for in one cluster.
func (p *Pass) addRequests(row *Counts, workload *model.Workload, units model.Count) {
	total := func(cost func(model.PodSet) model.Quantity) model.Quantity {
		if len(workload.Pods) == 0 {
			return model.UnknownQuantity.Times(units)
		}
		return workload.PerUnit(func(set model.PodSet) model.Quantity {
			if !set.Whole {
				return model.UnknownQuantity
			}
			return cost(set)
		}).Times(units)
	}
	row.Requests.CPU += total(func(set model.PodSet) model.Quantity { return set.Cost("cpu", model.Requests, nil) })
	row.Requests.Memory += total(func(set model.PodSet) model.Quantity { return set.Cost("memory", model.Requests, nil) })
	devices, names := map[*model.Pod]model.Devices{}, map[string]bool{}
	for _, set := range workload.Pods {
		if units.Times(set.PerUnit).Is(0) {
			continue
		}
		if set.MoreRequests {
			row.LowerBounds |= CPUFigure | MemoryFigure
		}
		devices[set.Pod] = p.devicesOf(row, set.Pod)
		for name := range devices[set.Pod] {
			names[name] = true
		}
	}
	// The stage that has the most of one device need not be the one that has the most of all.
	all := row.Requests.GPUs + total(func(set model.PodSet) (sum model.Quantity) {
		for _, amount := range devices[set.Pod] {
			sum += amount
		}
		return sum
	})
	for name := range names {
		row.Requests.addDevices(name, total(func(set model.PodSet) model.Quantity { return devices[set.Pod][name] }))
	}
	row.Requests.GPUs = all
	p.addSharedClaims(row, devices)
}

// devicesOf returns the devices that each pod has to itself, and notes in the row if there may be more.
func (p *Pass) devicesOf(row *Counts, pod *model.Pod) model.Devices {
	devices := pod.Accelerators()
	if pod.MoreDevices {
		row.LowerBounds |= GPUsFigure
	}
	for _, claim := range pod.DeviceClaims {
		claimed, complete := p.claimedDevices(claim)
		if !complete {
			row.LowerBounds |= GPUsFigure
		}
		for class, amount := range claimed {
			if !claim.Shared {
				devices[class] += amount
			}
		}
	}
	return devices
}

func (p *Pass) addSharedClaims(row *Counts, pods map[*model.Pod]model.Devices) {
	seen := map[string]bool{}
	for pod := range pods {
		for _, claim := range pod.DeviceClaims {
			if !claim.Shared || seen[claim.Name] {
				continue
			}
			seen[claim.Name] = true
			if row.Requests.SharedClaims == nil {
				row.Requests.SharedClaims = map[string]model.Devices{}
			}
			claimed, _ := p.claimedDevices(claim)
			row.Requests.SharedClaims[claim.Name] = claimed
			for class, amount := range claimed {
				row.Requests.addDevices(class, amount)
			}
		}
	}
}

type claimKey struct{ *Entry }

// claimedDevices looks a claim or its template up; false if there may be more devices.
func (p *Pass) claimedDevices(claim model.DeviceClaim) (model.Devices, bool) {
	kind, spec := "ResourceClaimTemplate", manifest.Path("spec.spec")
	if claim.Shared {
		kind = "ResourceClaim"
		spec = "spec"
	}
	entry := p.Find(manifest.GroupKind{Group: "resource.k8s.io", Kind: kind}, p.Namespace, claim.Name)
	if entry == nil {
		return nil, false
	}
	return model.ReadClaimedDevices(Once(p, claimKey{Entry: entry}, entry.Content).At(spec))
}
