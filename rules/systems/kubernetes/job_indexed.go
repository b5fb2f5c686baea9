package kubernetes

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

const (
	jobValidation = "kubernetes/kubernetes pkg/apis/batch/validation/validation.go"
	// The caps that keep an Indexed Job's status small enough to store.
	indexedCap     = 100_000
	manyIndexesCap = 10_000
)

// gated returns a field of the spec, as absent if this version drops it.
func (j Job) gated(p *rules.Pass, key string, gate fields.Gate) manifest.Value {
	if !p.Cluster().Enabled(gate) {
		return manifest.Value{}
	}
	return j.Spec.Get(key)
}

var _ = JobChecks.Add(rules.Rule{
	ID: "job-indexed-without-completions", Effect: rules.Rejected, Source: jobValidation + ":validateJobSpec",
	Summary: "An Indexed Job has no completions",
	Why:     "Completions is the number of indexes. It defaults to 1 only when parallelism is unset too, and never in a CronJob, whose template is validated before any defaults. A JobSet's Jobs are Indexed unless they say otherwise.",
	Help:    "set completions to the number of indexes",
}, func(p *rules.Pass, job Job) {
	completions := job.Spec.Get("completions")
	if job.Indexed() && (job.WorkQueue || (completions.Absent() && p.GroupKind() == CronJobKind)) {
		p.Report(completions.Path(), "the completion mode is Indexed, but completions is not set")
	}
})

var _ = JobChecks.Add(rules.Rule{
	ID: "job-field-needs-indexed", Effect: rules.Rejected, Source: jobValidation + ":validateJobSpec",
	Summary: "A Job that is not Indexed has a per-index setting",
	Why:     "backoffLimitPerIndex, maxFailedIndexes and successPolicy exist only for Indexed Jobs.",
	Help:    "set completionMode: Indexed, or remove the field",
}, func(p *rules.Pass, job Job) {
	if job.Mode != "NonIndexed" {
		return
	}
	for _, field := range []manifest.Value{
		job.gated(p, "backoffLimitPerIndex", backoffPerIndexGate), job.gated(p, "maxFailedIndexes", backoffPerIndexGate),
		job.gated(p, "successPolicy", successPolicyGate),
	} {
		if field.Set() {
			p.Report(field.Path(), "%s needs completionMode Indexed, but the Job is NonIndexed", field.Key())
		}
	}
})

var _ = JobChecks.Add(rules.Rule{
	ID: "job-needs-backoff-limit-per-index", Effect: rules.Rejected, Source: jobValidation + ":validateJobSpec, validatePodFailurePolicyRule",
	Summary: "A Job counts or fails indexes without backoffLimitPerIndex",
	Why:     "An index can fail by itself only when retries are counted for each index.",
	Help:    "set backoffLimitPerIndex",
}, func(p *rules.Pass, job Job) {
	if !job.Spec.Get("backoffLimitPerIndex").Absent() {
		return
	}
	if most := job.gated(p, "maxFailedIndexes", backoffPerIndexGate); most.Set() {
		p.Report(most.Path(), "maxFailedIndexes needs backoffLimitPerIndex, which is not set")
	}
	for _, rule := range job.gated(p, "podFailurePolicy", backoffPerIndexGate).Get("rules").Items() {
		if action := rule.Get("action"); action.Is("FailIndex") {
			p.Report(action.Path(), "the action FailIndex needs backoffLimitPerIndex, which is not set")
		}
	}
})

var _ = JobChecks.Add(rules.Rule{
	ID: "job-max-failed-indexes-above-completions", Effect: rules.Rejected, Source: jobValidation + ":validateJobSpec",
	Summary: "maxFailedIndexes is above completions",
	Why:     "A Job has only as many indexes as completions.",
	Help:    "lower maxFailedIndexes, or leave it out to let every index finish",
}, func(p *rules.Pass, job Job) {
	field := job.gated(p, "maxFailedIndexes", backoffPerIndexGate)
	if most := model.ReadCount(field); job.Indexed() && most.Above(job.Completions) {
		p.Report(field.Path(), "maxFailedIndexes %s is above completions %s", most, job.Completions)
	}
})

var _ = JobChecks.Add(rules.Rule{
	ID: "job-indexed-too-large", Effect: rules.Rejected, Source: jobValidation + ":validateJobSpec",
	Summary: "An Indexed Job is past a size limit",
	Why:     "parallelism and maxFailedIndexes may be at most 100000. With backoffLimitPerIndex and more than 100000 completions, both may be at most 10000, and maxFailedIndexes is required.",
	Help:    "lower the count, or split the Job",
}, func(p *rules.Pass, job Job) {
	if !job.Indexed() {
		return
	}
	limit, when := int64(indexedCap), "for an Indexed Job"
	failed := job.gated(p, "maxFailedIndexes", backoffPerIndexGate)
	if job.Completions.Above(model.Exactly(indexedCap)) && job.gated(p, "backoffLimitPerIndex", backoffPerIndexGate).Set() {
		limit = manyIndexesCap
		when = fmt.Sprintf("with backoffLimitPerIndex and completions %s", job.Completions)
		if failed.Absent() {
			p.Report(failed.Path(), "maxFailedIndexes is required %s", when).Helpf("set maxFailedIndexes to at most %d", limit)
		}
	}
	for _, field := range []manifest.Value{job.Spec.Get("parallelism"), failed} {
		if model.ReadCount(field).Above(model.Exactly(limit)) {
			p.Report(field.Path(), "%s is %s, but may be at most %d %s", field.Key(), field, limit, when)
		}
	}
})

var _ = JobChecks.Add(rules.Rule{
	ID: "job-indexed-name-too-long", Effect: rules.Rejected, Source: jobValidation + ":ValidateJob",
	Summary: "An Indexed Job's name leaves no room for its last index",
	Why:     "Each pod's hostname is the Job's name, a dash and the index, and may have at most 63 characters.",
	Help:    "shorten the name",
}, func(p *rules.Pass, job Job) {
	if job.Stamped || !job.Indexed() || !job.Completions.Above(model.Exactly(0)) || manifest.IsPlaceholder(p.Name) {
		return
	}
	if hostname := fmt.Sprintf("%s-%d", p.Name, job.Completions.N-1); len(hostname) > 63 {
		p.Report("metadata.name", "with completions %s the last pod's hostname has %d characters, and 63 is the most", job.Completions, len(hostname))
	}
})

func (j Job) successRules(p *rules.Pass) iter.Seq2[int, manifest.Value] {
	if !j.Indexed() {
		return manifest.Value{}.Items()
	}
	return j.gated(p, "successPolicy", successPolicyGate).Get("rules").Items()
}

var _ = JobChecks.Add(rules.Rule{
	ID: "job-success-rule-invalid", Effect: rules.Rejected, Source: jobValidation + ":validateSuccessPolicyRule",
	Summary: "A success rule is empty, malformed, or asks for more than the Job has",
	Why:     "succeededIndexes is a rising list such as 0,2-4 with no spaces, all below completions. succeededCount may not pass completions, nor the number of indexes listed.",
	Help:    "keep the rule within the Job's indexes",
}, func(p *rules.Pass, job Job) {
	for _, rule := range job.successRules(p) {
		indexes, count := rule.Get("succeededIndexes"), rule.Get("succeededCount")
		if indexes.Absent() && count.Absent() {
			p.Report(rule.Path(), "the rule has neither succeededIndexes nor succeededCount")
		}
		available, what := job.Completions, "completions"
		if text, ok := indexes.Str(); ok {
			listed, err := countIndexes(text, job.Completions)
			if err != nil {
				p.Report(indexes.Path(), "succeededIndexes %s is invalid: %v", indexes, err)
				continue
			}
			available = model.Exactly(listed)
			what = "the number of indexes listed,"
		}
		if model.ReadCount(count).Above(available) {
			p.Report(count.Path(), "succeededCount %s is above %s %s", count, what, available)
		}
	}
})

// countIndexes returns how many indexes a list such as "1,3-5" names.
func countIndexes(text string, completions model.Count) (total int64, err error) {
	if text == "" {
		return 0, nil
	}
	previous := int64(-1)
	for interval := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(interval, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.ParseInt(from, 10, 64)
		last, lastErr := strconv.ParseInt(to, 10, 64)
		switch {
		case firstErr != nil || lastErr != nil:
			return 0, fmt.Errorf("%q is neither an index nor a range", manifest.Shorten(interval, 20))
		case first <= previous || (isRange && last <= first):
			return 0, errors.New("the indexes must rise")
		case completions.Known && last >= completions.N:
			return 0, fmt.Errorf("index %d is not below completions %s", last, completions)
		}
		total = total + last - first + 1
		previous = last
	}
	return total, nil
}

var _ = JobChecks.Add(rules.Rule{
	ID: "job-success-rule-ineffective", Effect: rules.Ignored, Source: "kubernetes/kubernetes pkg/controller/job/success_policy.go",
	Summary: "A success rule asks for no index, or for none to succeed",
	Why:     "The rules are looked at only once an index has succeeded, so a count of 0 acts as 1. An empty list of indexes is never met.",
	Help:    "name the indexes, or a count of at least 1",
}, func(p *rules.Pass, job Job) {
	for _, rule := range job.successRules(p) {
		if indexes, count := rule.Get("succeededIndexes"), rule.Get("succeededCount"); indexes.Is("") {
			p.Report(indexes.Path(), "succeededIndexes is empty, so the rule is never met")
		} else if model.ReadCount(count).Is(0) {
			p.Report(count.Path(), "succeededCount 0 acts as 1: the Job still waits for an index to succeed")
		}
	}
})
