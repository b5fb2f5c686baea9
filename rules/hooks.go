package rules

import "github.com/replicalint/replicalint/rules/model"

// readHook keeps the workloads and claims of a Helm hook out of what its release runs all along.
func (p *Pass) readHook() {
	if p.Model == nil || (len(p.Workloads) == 0 && p.Storage == nil) {
		return
	}
	p.Hook = model.ReadHook(p.Root.Get("metadata", "annotations"))
	if p.Hook.Test {
		p.Workloads = nil
	}
	for _, workload := range p.Workloads {
		// Helm waits for a hook's pod to end, whatever its restart policy.
		if p.Hook.Deleted || (p.Hook.Set && workload.Owner == model.Bare) {
			workload.Transient = true
		}
	}
}
