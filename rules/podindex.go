package rules

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"

	"k8s.io/apimachinery/pkg/selection"

	"github.com/replicalint/replicalint/rules/model"
)

// podIndex holds the pod sets of one lookup set, one copy of each object's for each set of labels.
type podIndex struct {
	all []Member
	// byLabel lists places in all by key, and then by value, anyValue or unknownValue.
	byLabel map[string]map[string][]int32
	// unlabelled are workloads whose pod labels are not all in view.
	unlabelled []*Entry
	hasCopies  bool
	// wide counts the different selectors here that many pods are candidates for.
	wide int
}

// No label has these values.
const anyValue, unknownValue = "\x00any", "\x00unknown"

func (x *index) podsIn(in *lookupSet) *podIndex {
	if len(in.modelled) <= scannedLinearly {
		return newPodIndex(in.modelled)
	}
	return x.pods.Get(in, func() *podIndex { return newPodIndex(in.modelled) })
}

func newPodIndex(entries []*Entry) *podIndex {
	pods, first := &podIndex{}, map[model.Ref]*Entry{}
	for _, entry := range entries {
		if len(entry.Workloads) == 0 {
			continue
		}
		ref := entry.Ref()
		if earlier := first[ref]; earlier == nil {
			first[ref] = entry
		} else {
			pods.hasCopies = true
			if sameLabels(earlier, entry) {
				continue // a thousand environments' copies are looked at once
			}
		}
		pods.add(entry)
	}
	if len(pods.all) > scannedLinearly {
		pods.indexLabels()
		pods.countWideSelectors(entries)
	}
	return pods
}

func membersOf(entry *Entry) (members []Member) {
	for _, workload := range entry.Workloads {
		for i := range workload.Pods {
			members = append(members, Member{Entry: entry, Workload: workload, PodSet: &workload.Pods[i]})
		}
	}
	return members
}

func sameLabels(a, b *Entry) bool {
	return slices.EqualFunc(membersOf(a), membersOf(b), func(a, b Member) bool { return a.Whole == b.Whole && slices.Equal(a.Labels, b.Labels) })
}

func (x *podIndex) add(entry *Entry) {
	members := membersOf(entry)
	x.all = append(x.all, members...)
	// A workload that refers to a template that is out of view has pods that no selector can rule out.
	if workload := entry.Workload(); workload != nil && workload.TemplateRef != nil && len(members) == 0 {
		x.unlabelled = append(x.unlabelled, entry)
	}
}

func (x *podIndex) indexLabels() {
	x.byLabel = map[string]map[string][]int32{}
	for i, member := range x.all {
		for _, label := range member.Labels {
			if x.byLabel[label.Key] == nil {
				x.byLabel[label.Key] = map[string][]int32{}
			}
			byValue := x.byLabel[label.Key]
			if label.ValueUnknown() {
				label.Value = unknownValue
			}
			byValue[label.Value] = append(byValue[label.Value], int32(i))
			byValue[anyValue] = append(byValue[anyValue], int32(i))
		}
	}
}

// TooManySelectors is why a budget's pods were not looked for.
const TooManySelectors manifest.SkipReason = "too-many-selectors"

// Thousands of selectors that each take in thousands of workloads would take quadratic time and memory.
const (
	fewCandidates = 64
	mostMatches   = 250_000
)

func (x *podIndex) countWideSelectors(entries []*Entry) {
	seen := map[string]bool{}
	note := func(selector model.Selector) {
		if _, size := x.narrow(selector); selector.Known && size > fewCandidates {
			seen[selector.String()] = true
		}
	}
	for _, entry := range entries {
		if entry.Budget != nil {
			note(entry.Budget.Selector)
		}
		for _, workload := range entry.Workloads {
			note(workload.Selector)
		}
	}
	x.wide = len(seen)
}

func (x *podIndex) tooCostly(selector model.Selector) bool {
	_, size := x.narrow(selector)
	return size > fewCandidates && size*x.wide > max(mostMatches, fewCandidates*len(x.all))
}

// candidates returns a short list that holds every set the selector may select.
func (x *podIndex) candidates(selector model.Selector) []Member {
	lists, size := x.narrow(selector)
	if lists == nil {
		return x.all
	}
	members := make([]Member, 0, size)
	for _, i := range slices.Concat(lists...) {
		members = append(members, x.all[i])
	}
	return members
}

// narrow returns the places in all that the selector's narrowest requirement leaves, and their number; nil if all are left.
func (x *podIndex) narrow(selector model.Selector) (shortest [][]int32, fewest int) {
	fewest = len(x.all)
	if x.byLabel == nil {
		return nil, fewest
	}
	for _, requirement := range selector.Requirements {
		lists := [][]int32{x.byLabel[model.AnyLabel.Key][anyValue]}
		switch byValue := x.byLabel[requirement.Key()]; requirement.Operator() {
		case selection.Exists:
			lists = append(lists, byValue[anyValue])
		case selection.Equals, selection.In:
			lists = append(lists, byValue[unknownValue])
			for _, value := range requirement.ValuesUnsorted() {
				lists = append(lists, byValue[value])
			}
		default:
			continue
		}
		size := 0
		for _, list := range lists {
			size += len(list)
		}
		if size < fewest {
			shortest = lists
			fewest = size
		}
	}
	return shortest, fewest
}
