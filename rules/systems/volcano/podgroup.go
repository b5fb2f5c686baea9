package volcano

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

// members are the pods in view that join a PodGroup.
type members struct {
	// most is how many there are at their ceiling.
	most      model.Count
	citations rules.Citations
}

type membersKey struct{}

// anyGroup stands for the group of pods whose annotation is not known.
const anyGroup = "*"

var podGroupChecks = rules.NewChecks[*members](catalog)

func relatePodGroup(p *rules.Pass) {
	groups := rules.OncePerNamespace(p, membersKey{}, func() map[string]*members { return membersByGroup(p) })
	if joined := groups[p.Name]; joined != nil && groups[anyGroup] == nil {
		podGroupChecks.Run(p, joined)
	}
}

func membersByGroup(p *rules.Pass) map[string]*members {
	groups := map[string]*members{}
	for _, entry := range p.ModelsInNamespace() {
		if len(entry.Workloads) == 0 {
			continue
		}
		root := p.PodHolder(entry).Content()
		for _, workload := range entry.Workloads {
			sizing := p.From(entry).SizingOf(entry, workload)
			for _, set := range workload.Pods {
				name := groupOf(root.At(set.Path))
				if groups[name] == nil {
					groups[name] = &members{most: model.Exactly(0)}
				}
				groups[name].add(sizing, set)
			}
		}
	}
	return groups
}

func groupOf(template manifest.Value) string {
	if name, known := template.Get("metadata", "annotations", "scheduling.k8s.io/group-name").StrOr(""); known {
		return name
	}
	return anyGroup
}

func (m *members) add(x rules.Sizing, set model.PodSet) {
	pods := set.Among(x.Ceiling())
	// A bare pod may be a driver that makes more, and a CronJob's waiting pods add up.
	if x.Entry.Kind == "Pod" || x.Entry.GroupKind() == kubernetes.CronJobKind || x.AtLeast {
		pods = model.Count{}
	}
	m.most = m.most.Plus(pods)
	m.citations.Add(x)
}

var _ = podGroupChecks.Add(rules.Rule{
	ID: "volcano-min-member-above-pods", Effect: rules.Stalls, Source: "volcano-sh/volcano pkg/scheduler/plugins/gang/gang.go:OnSessionOpen",
	Summary: "A PodGroup waits for more members than join it",
	Why:     "Pods join by the annotation scheduling.k8s.io/group-name, and none is scheduled until minMember of them exist.",
	Help:    "lower minMember, or raise the replicas",
}, func(p *rules.Pass, joined *members) {
	if field := p.Root.Get("spec", "minMember"); model.ReadCount(field).Above(joined.most) && joined.most.N > 0 {
		joined.citations.Cite(p.Report(field.Path(), "minMember is %s, but the group has at most %s, so none is ever scheduled", field, model.Pods.Of(joined.most)))
	}
})
