package clusterapi

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

var (
	openShiftSetKind    = manifest.GroupKind{Group: "machine.openshift.io", Kind: "MachineSet"}
	openShiftScalerKind = manifest.GroupKind{Group: "autoscaling.openshift.io", Kind: "MachineAutoscaler"}
)

func openShiftKinds() []rules.Kind {
	v1beta1 := []string{"v1beta1"}
	return []rules.Kind{
		{GroupKind: openShiftSetKind, Versions: v1beta1, RequiredFields: rules.Paths{"spec.selector"}, Scalable: true, Read: readOpenShiftSet, Link: linkOpenShiftSet},
		{GroupKind: openShiftScalerKind, Versions: v1beta1, Fields: machineAutoscalerFields, RequiredFields: rules.Paths{"spec.scaleTargetRef"}, Relate: relateMachineAutoscaler},
	}
}

func machineAutoscalerFields(string) fields.Field {
	return fields.Manifest(fields.Object(fields.Keys{"minReplicas": fields.Count().Required(), "maxReplicas": fields.Int32().Min(1).Required()}))
}

func readOpenShiftSet(p *rules.Pass) {
	p.AddWorkloads(model.NewWorkload(model.Machines, p.Root.Get("spec", "replicas")))
}

type machineAutoscaler struct {
	model.Bounds
	target manifest.Value
	ref    model.Ref
}

func readMachineAutoscaler(root manifest.Value) machineAutoscaler {
	spec := root.Get("spec")
	a := machineAutoscaler{Bounds: model.Bounds{Min: model.ReadCount(spec.Get("minReplicas")), Max: model.ReadCount(spec.Get("maxReplicas"))}, target: spec.Get("scaleTargetRef")}
	if ref, known := model.ReadRef(a.target, "", ""); known {
		a.ref = ref
	}
	return a
}

type machineScalersKey struct{}

// scalersOf returns the MachineAutoscalers of a MachineSet that are deployed together with this object.
func scalersOf(p *rules.Pass, set model.Ref) []*rules.Entry {
	if !p.InView(openShiftScalerKind) {
		return nil
	}
	return rules.OncePerNamespace(p, machineScalersKey{}, func() map[model.Ref][]*rules.Entry {
		byTarget := map[model.Ref][]*rules.Entry{}
		for _, entry := range p.InNamespace(openShiftScalerKind) {
			ref := readMachineAutoscaler(entry.Content()).ref
			byTarget[ref] = append(byTarget[ref], entry)
		}
		return byTarget
	})[set]
}

func linkOpenShiftSet(p *rules.Pass) {
	if scalers := scalersOf(p, p.Ref()); len(scalers) == 1 && p.Workload() != nil {
		p.Workload().Scaling = new(readMachineAutoscaler(scalers[0].Content()).Bounds)
	}
}

var machineAutoscalerChecks = rules.NewChecks[machineAutoscaler](catalog)

func relateMachineAutoscaler(p *rules.Pass) {
	machineAutoscalerChecks.Run(p, readMachineAutoscaler(p.Root))
}

const operatorSource = "openshift/cluster-autoscaler-operator pkg/controller/machineautoscaler/"

var _ = machineAutoscalerChecks.Add(rules.Rule{
	ID: "openshift-min-above-max", Effect: rules.Rejected, Source: operatorSource + "validator.go:Validate",
	Summary: "A MachineAutoscaler's minReplicas is above its maxReplicas",
	Why:     "There is no count between them.",
	Help:    "raise maxReplicas, or lower minReplicas",
}, func(p *rules.Pass, a machineAutoscaler) {
	if a.Min.Above(a.Max) {
		p.Report("spec.maxReplicas", "maxReplicas %s is below minReplicas %s", a.Max, a.Min)
	}
})

var _ = machineAutoscalerChecks.Add(rules.Rule{
	ID: "openshift-target-unsupported", Effect: rules.Ignored, Source: operatorSource + "machineautoscaler_controller.go:ValidateReference",
	Summary: "A MachineAutoscaler points at something other than an OpenShift MachineSet",
	Why:     "The operator handles only that kind, so the bounds reach nothing.",
	Help:    "point it at a machine.openshift.io/v1beta1 MachineSet",
}, func(p *rules.Pass, a machineAutoscaler) {
	if a.ref.Kind != "" && a.ref.GroupKind != openShiftSetKind {
		p.Report(a.target.Path(), "the target is a %s of the API group %q, which the operator does not scale", a.ref.Kind, a.ref.Group)
	}
})

var _ = machineAutoscalerChecks.Add(rules.Rule{
	ID: "openshift-second-autoscaler", Effect: rules.Ignored, Source: operatorSource + "machinetarget.go:SetOwner",
	Summary: "Two MachineAutoscalers have the same MachineSet",
	Why:     "The first to claim it owns it, and the other does nothing.",
	Help:    "keep one",
}, func(p *rules.Pass, a machineAutoscaler) {
	if scalers := scalersOf(p, a.ref); a.ref.Kind != "" && len(scalers) > 1 && scalers[0].Name != p.Name {
		p.Report(a.target.Path(), "another MachineAutoscaler has the same target, and only the first to claim it takes effect").
			AddRelated(scalers[0], "spec.scaleTargetRef", "has it too")
	}
})
