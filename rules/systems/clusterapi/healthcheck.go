package clusterapi

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// healthCheck is a MachineHealthCheck's limits, wherever they are written.
type healthCheck struct {
	limit, span, startup manifest.Value
	// machines returns the most machines that it watches, and their pools if those are other objects.
	machines func() (model.Count, []rules.Sizing)
}

func readHealthCheck(block manifest.Value, l *layout, machines model.Count) healthCheck {
	return healthCheck{
		limit: block.Get(l.limit...), span: block.Get(l.unhealthyRange...), startup: block.Get(l.startup...),
		machines: func() (model.Count, []rules.Sizing) { return machines, nil },
	}
}

var (
	healthChecks  = rules.NewChecks[healthCheck](catalog)
	startupChecks = rules.NewChecks[healthCheck](catalog)
)

func relateHealthCheck(p *rules.Pass) {
	spec := p.Root.Get("spec")
	h := readHealthCheck(spec, layoutOf(p.Version()), model.Count{})
	h.machines = func() (model.Count, []rules.Sizing) { return watchedMachines(p, spec) }
	startupChecks.Run(p, h)
	healthChecks.Run(p, h)
}

func watchedMachines(p *rules.Pass, spec manifest.Value) (total model.Count, pools []rules.Sizing) {
	selector, cluster := model.ReadSelector(spec.Get("selector")), spec.Get("clusterName").Text()
	inCluster := selector.With(clusterNameLabel, cluster)
	onlyControlPlane := slices.ContainsFunc(selector.Requirements, func(r labels.Requirement) bool { return strings.HasPrefix(r.Key(), controlPlaneLabel) })
	if onlyControlPlane {
		inCluster = selector // a control plane does not say which cluster it is of
	}
	selection := p.SelectMachines(inCluster)
	if selection.Uncertain || len(selection.Members) == 0 {
		return model.Count{}, nil
	}
	total = model.Exactly(0)
	for _, member := range selection.Members {
		if member.Entry.GroupKind() == controlPlaneKind && !mayControl(p, member.Entry, cluster) {
			continue
		}
		pool := p.SizingOf(member.Entry, member.Workload)
		total = total.Plus(pool.Ceiling())
		pools = append(pools, pool)
	}
	return total, pools
}

func mayControl(p *rules.Pass, plane *rules.Entry, clusterName string) bool {
	if cluster := p.Find(clusterKind, p.Namespace, clusterName); cluster != nil {
		return cluster.Content().Get("spec", "controlPlaneRef", "name").Text() == plane.Name
	}
	return rules.DeployedTogether(p.Entry, plane)
}

const healthController = "kubernetes-sigs/cluster-api core/reconcilers/machinehealthcheck/machinehealthcheck_controller.go"

var _ = healthChecks.Add(rules.Rule{
	ID: "capi-health-limit-blocks-remediation", Effect: rules.Stalls, Source: healthController + ":isAllowedRemediation",
	Summary: "A health check's limit comes to zero machines",
	Why:     "Remediation runs only while no more machines than the limit are unhealthy, and a percentage rounds down. At zero the first unhealthy machine already stops it.",
	Help:    "write a limit of at least 1",
}, func(p *rules.Pass, h healthCheck) {
	const outcome = "so no unhealthy machine is ever replaced"
	limit := model.ReadAmount(h.limit)
	switch {
	case !limit.Known || !h.span.Absent():
	case limit.N <= 0:
		p.Report(h.limit.Path(), "%s is %s, %s", h.limit.Key(), limit, outcome)
	case limit.Percent && limit.N < 100:
		if total, pools := h.machines(); total.N > 0 && limit.Of(total, model.Down).Is(0) {
			finding := p.Report(h.limit.Path(), "%s %s of %s rounds down to 0, %s", h.limit.Key(), limit, model.Machines.Of(total), outcome)
			for _, pool := range pools {
				pool.Cite(finding)
			}
		}
	}
})

var _ = healthChecks.Add(rules.Rule{
	ID: "capi-health-range-empty", Effect: rules.Stalls, Source: healthController + ":getUnhealthyRange",
	Summary: "A health check's range holds no number of unhealthy machines",
	Why:     "A reversed range passes the schema and fails on each reconcile. [0-0] allows remediation only while none is needed.",
	Help:    `write a rising range that reaches at least 1, such as "[1-3]"`,
}, func(p *rules.Pass, h healthCheck) {
	var least, most int64
	if _, err := fmt.Sscanf(h.span.Text(), "[%d-%d]", &least, &most); err == nil && (least > most || most == 0) {
		p.Report(h.span.Path(), "%s is %s, so no unhealthy machine is ever replaced", h.span.Key(), h.span)
	}
})

var _ = healthChecks.Add(rules.Rule{
	ID: "capi-health-limit-unused", Effect: rules.Ignored, Source: healthController + ":isAllowedRemediation",
	Summary: "A health check has both a limit and a range",
	Why:     "The range replaces the limit. 100% is left alone, since older webhooks write it as the default.",
	Help:    "keep one of them",
}, func(p *rules.Pass, h healthCheck) {
	if limit := model.ReadAmount(h.limit); h.span.Set() && limit.Known && limit != model.Percent(100) {
		p.Report(h.limit.Path(), "%s %s is not read, because %s is set", h.limit.Key(), limit, h.span.Key())
	}
})

var _ = startupChecks.Add(rules.Rule{
	ID: "capi-startup-timeout-too-short", Effect: rules.Rejected, Source: webhooks + "machinehealthcheck.go:validateMachineHealthCheckNodeStartupTimeoutSeconds",
	Summary: "A health check's node startup timeout is under 30 seconds",
	Why:     "No machine boots that fast. 0 switches the timeout off.",
	Help:    "write at least 30 seconds, or 0",
}, func(p *rules.Pass, h healthCheck) {
	seconds, known := h.startup.Int()
	if text, ok := h.startup.Str(); ok {
		timeout, err := time.ParseDuration(text)
		if err != nil {
			p.Report(h.startup.Path(), "%s is %s, which is no duration", h.startup.Key(), h.startup)
		}
		seconds, known = int64(timeout.Seconds()), true
	}
	if known && seconds > 0 && seconds < 30 {
		p.Report(h.startup.Path(), "%s is %s, but must be 0 or at least 30 seconds", h.startup.Key(), h.startup)
	}
})
