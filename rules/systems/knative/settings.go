package knative

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const (
	domain   = "autoscaling.knative.dev"
	prefix   = domain + "/"
	kpaClass = "kpa." + domain
	hpaClass = "hpa." + domain
)

// setting is one autoscaling annotation.
type setting struct {
	name string
	// keys are its spellings; the first that is present is the only one read.
	keys []string
	// valid reports whether admission takes a text, which should be as wanted says.
	valid   func(string) bool
	wanted  string
	kpaOnly bool
}

var settings []*setting

func newSetting(name, camelCase string, kpaOnly bool, wanted string, valid func(string) bool) *setting {
	s := &setting{name: name, keys: []string{prefix + name}, valid: valid, wanted: wanted, kpaOnly: kpaOnly}
	if camelCase != "" {
		s.keys = append(s.keys, prefix+camelCase)
	}
	settings = append(settings, s)
	return s
}

func integerFrom(least int64, bits int) func(string) bool {
	return func(text string) bool {
		n, err := strconv.ParseInt(text, 10, bits)
		return err == nil && n >= least
	}
}

// Upstream tests for being outside the range, so NaN passes.
func numberWithin(least, most float64) func(string) bool {
	return func(text string) bool {
		n, err := strconv.ParseFloat(text, 64)
		return err == nil && (math.IsNaN(n) || (n >= least && n <= most))
	}
}

func durationFrom(least, step time.Duration) func(string) bool {
	return func(text string) bool {
		d, err := time.ParseDuration(text)
		return err == nil && d >= least && d <= time.Hour && d%step == 0
	}
}

func anyText(string) bool { return true }

var (
	minScale     = newSetting("min-scale", "minScale", false, "a whole number from 0 to 2147483647", integerFrom(0, 32))
	maxScale     = newSetting("max-scale", "maxScale", false, "a whole number from 0 to 2147483647", integerFrom(0, 32))
	initialScale = newSetting("initial-scale", "initialScale", false, "a whole number that is not negative", integerFrom(0, 64))
	activation   = newSetting("activation-scale", "", true, "a whole number from 2 to 2147483647", integerFrom(2, 32))
	class        = newSetting("class", "", false, kpaClass+" or "+hpaClass, func(text string) bool {
		return text == kpaClass || text == hpaClass || !strings.HasSuffix(text, ".knative.dev")
	})
	metric    = newSetting("metric", "", false, "", anyText)
	target    = newSetting("target", "", false, "a number from 0.01 up, with no unit", numberWithin(0.01, math.Inf(1)))
	algorithm = newSetting("metric-aggregation-algorithm", "metricAggregationAlgorithm", true, "", anyText)
	retention = newSetting("scale-to-zero-pod-retention-period", "scaleToZeroPodRetentionPeriod", true, "a duration from 0s to 1h", durationFrom(0, 1))

	_ = newSetting("target-utilization-percentage", "targetUtilizationPercentage", true, "a number from 1 to 100, with no sign after it", numberWithin(1, 100))
	_ = newSetting("target-burst-capacity", "targetBurstCapacity", true, "a number from 0 up, or -1", func(text string) bool {
		return numberWithin(0, math.Inf(1))(text) || numberWithin(-1, -1)(text)
	})
	_ = newSetting("panic-window-percentage", "panicWindowPercentage", true, "a number from 1 to 100", numberWithin(1, 100))
	_ = newSetting("panic-threshold-percentage", "panicThresholdPercentage", true, "a number from 110 to 1000", numberWithin(110, 1000))
	_ = newSetting("window", "", false, "whole seconds from 6s to 1h", durationFrom(6*time.Second, time.Second))
	_ = newSetting("scale-down-delay", "scaleDownDelay", true, "whole seconds from 0s to 1h", durationFrom(0, time.Second))
)

func settingFor(key string) *setting {
	if i := slices.IndexFunc(settings, func(s *setting) bool { return slices.Contains(s.keys, key) }); i >= 0 {
		return settings[i]
	}
	return nil
}

// revision is what a Revision, or the template of one, says about scaling.
type revision struct {
	template, annotations manifest.Value
	// own is true of a Revision itself, in whose metadata a null is an empty string and is not dropped.
	own    bool
	config config
	// written holds the annotation that is read for each setting that has one.
	written map[*setting]manifest.Value
}

func readRevision(p *rules.Pass) revision {
	template := templateOf(p)
	r := revision{template: template, annotations: template.Get("metadata", "annotations"), own: p.Kind == "Revision", config: configFor(p), written: map[*setting]manifest.Value{}}
	for key, value := range r.annotations.Entries() {
		if s := settingFor(key); s != nil && (value.Set() || r.own) {
			if _, taken := r.written[s]; !taken || key == s.keys[0] {
				r.written[s] = value
			}
		}
	}
	return r
}

// text returns a setting as the webhook sees it; false if it is absent or unknown.
func (r revision) text(s *setting) (string, bool) {
	value, written := r.written[s]
	if written && !value.Set() {
		return "", true
	}
	return value.Str()
}

// textOr returns a setting or, if it is certainly absent, a default.
func (r revision) textOr(s *setting, fallback string, fallbackKnown bool) (string, bool) {
	if _, written := r.written[s]; written {
		return r.text(s)
	}
	return fallback, fallbackKnown && r.annotations.Whole() && r.annotations.Type() != manifest.String
}

// count returns a written setting that is a valid integer.
func (r revision) count(s *setting) model.Count {
	text, _ := r.text(s)
	return parseCount(text)
}

func parseCount(text string) model.Count {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && n >= 0 {
		return model.Exactly(n)
	}
	return model.Count{}
}

func (r revision) class() string {
	fallback, known := r.config.get(autoscalerConfig, "pod-autoscaler-class", kpaClass)
	if text, ok := r.textOr(class, fallback, known); ok {
		return text
	}
	return ""
}

func (r revision) bounds() model.Bounds {
	bound := func(s *setting) model.Count {
		fallback, known := r.config.get(autoscalerConfig, s.name, "0")
		if text, ok := r.textOr(s, fallback, known); ok {
			return parseCount(text)
		}
		return model.Count{}
	}
	bounds := model.Bounds{Min: bound(minScale), Max: bound(maxScale)}
	if toZero, _ := r.config.get(autoscalerConfig, "enable-scale-to-zero", "true"); r.class() == hpaClass || toZero == "false" {
		bounds.Min = bounds.Min.AtLeast(1)
	}
	switch {
	case bounds.Max.Is(0):
		bounds.Max = model.Unbounded
	case bounds.Min.Above(bounds.Max):
		return model.Bounds{}
	}
	return bounds
}
