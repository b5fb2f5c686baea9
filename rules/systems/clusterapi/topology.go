package clusterapi

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// pool is one entry of a Cluster's topology, with the entry of its class if that is in view.
type pool struct {
	entry, classEntry manifest.Value
	isDeployment      bool
	class             *rules.Entry
	size              size
}

var poolLists = []string{"machineDeployments", "machinePools"}

func poolsOf(p *rules.Pass, class *rules.Entry) (pools []pool) {
	for _, list := range poolLists {
		for _, entry := range p.Root.Get("spec", "topology", "workers", list).Items() {
			pool := pool{entry: entry, isDeployment: list == poolLists[0], class: class, size: readSize(entry.Get("replicas"), entry.Get("metadata", "annotations"))}
			if class != nil {
				for _, candidate := range class.Content().Get("spec", "workers", list).Items() {
					if candidate.Get("class").Text() == entry.Get("class").Text() {
						pool.classEntry = candidate
					}
				}
			}
			pools = append(pools, pool)
		}
	}
	return pools
}

// merged returns the pool's size with the class's annotations beneath its own. Without the class, a missing bound is unknown.
func (p pool) merged() size {
	s, inherited := p.size, readSize(p.size.replicas, classAnnotations(p.classEntry))
	if !p.classEntry.Set() && s.annotated() {
		inherited.least, inherited.most = manifest.Unknown(), manifest.Unknown()
	}
	if !s.least.Set() {
		s.least = inherited.least
	}
	if !s.most.Set() {
		s.most = inherited.most
	}
	return s
}

// readCluster models each pool, and the control plane last. linkCluster adds what the class says.
func readCluster(p *rules.Pass) {
	for _, pool := range poolsOf(p, nil) {
		workload := model.NewWorkload(model.Machines, pool.size.replicas)
		workload.Part = pool.entry.Get("name").Text()
		p.AddWorkloads(workload)
	}
	if topology := p.Root.Get("spec", "topology"); topology.Set() {
		workload := model.NewWorkload(model.Machines, topology.Get("controlPlane", "replicas"))
		workload.Part = "control plane"
		workload.Replicas = workload.Written
		workload.Rollout.Style = model.UnknownStyle
		p.AddWorkloads(workload)
	}
}

func linkCluster(p *rules.Pass) {
	if p.Model == nil || len(p.Workloads) == 0 {
		return
	}
	class, l := classOf(p), layoutOf(p.Version())
	for i, pool := range poolsOf(p, class) {
		workload := p.Workloads[i]
		pool.merged().applyTo(workload)
		if !pool.classEntry.Set() && !pool.size.replicas.Set() && workload.Scaling == nil {
			workload.Replicas = model.Count{} // the class may hand it to the autoscaler
		}
		switch strategy := pool.entry.Get(l.strategy...); {
		case !pool.isDeployment:
		case strategy.Set():
			workload.Rollout = readRollout(strategy, manifest.Value{}, manifest.Value{}).Rollout
		case pool.classEntry.Set():
			workload.Rollout = readRollout(pool.classEntry.Get(layoutOf(class.Version()).strategy...), manifest.Value{}, manifest.Value{}).Rollout
			workload.Rollout.Path = pool.size.replicas.Path()
		default:
			workload.Rollout.Style = model.UnknownStyle
		}
	}
	if plane, ok := templateControlPlane(p, class); ok {
		p.Workloads[len(p.Workloads)-1].Rollout = plane.rollout()
	}
}

// inheritingPool is a pool with what its class gives it, as zero.rego reads a node group.
type inheritingPool struct {
	Part        string            `json:"part"`
	Annotations map[string]string `json:"annotations"`
	Field       manifest.Path     `json:"field"`
	// Ref and Namespace name the machine template.
	Ref       templateRef `json:"ref"`
	Namespace string      `json:"namespace"`
}

type templateRef struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Name       string `json:"name"`
}

// inheritingPools returns the pools whose class and annotations are in view.
func inheritingPools(p *rules.Pass) any {
	pools := []inheritingPool{}
	for _, pool := range poolsOf(p, classOf(p)) {
		own, inherited := pool.entry.Get("metadata", "annotations"), classAnnotations(pool.classEntry)
		if !pool.classEntry.Set() || !own.Whole() || !inherited.Whole() {
			continue
		}
		annotations := map[string]string{}
		for _, source := range []manifest.Value{inherited, own} {
			for key, value := range source.Entries() {
				annotations[key] = value.Text()
			}
		}
		ref := classTemplate(classPool(pool.classEntry).Get("infrastructure"))
		pools = append(pools, inheritingPool{
			Part: pool.entry.Get("name").Text(), Annotations: annotations, Field: own.Path(), Namespace: classNamespace(p),
			Ref: templateRef{APIVersion: ref.Get("apiVersion").Text(), Kind: ref.Get("kind").Text(), Name: ref.Get("name").Text()},
		})
	}
	return pools
}
