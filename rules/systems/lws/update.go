package lws

import (
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/stored"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

// subGroupPolicy is the part of the API's type that is immutable.
type subGroupPolicy struct {
	SubGroupSize *int32 `json:"subGroupSize"`
}

var specChanges = rules.NewChecks[kubernetes.SpecChange](catalog)

var _ = specChanges.Add(rules.Rule{
	ID: "lws-subgroups-changed", Effect: rules.Rejected, Source: "kubernetes-sigs/lws pkg/webhooks/leaderworkerset_webhook.go:ValidateUpdate",
	Summary: "A LeaderWorkerSet's subgroups are turned on or off, or change their size",
	Why:     "They are fixed when the set is created. replicas, size and the templates may change.",
	Help:    "keep subGroupSize, or give the set a new name. " + kubernetes.ToRecreate,
}, func(p *rules.Pass, c kubernetes.SpecChange) {
	const policy = "leaderWorkerTemplate.subGroupPolicy"
	kubernetes.ReportRefused(p, stored.Compare[*subGroupPolicy](c.Before.At(policy), c.After.At(policy), stored.Options{}), "subgroups are immutable")
})
