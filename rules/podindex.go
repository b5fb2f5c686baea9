package rules

import (
	"slices"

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

// candidates returns a short list that holds every set the selector may select.
func (x *podIndex) candidates(selector model.Selector) []Member {
	if x.byLabel == nil {
		return x.all
	}
	var shortest [][]int32
	fewest := len(x.all)
	for _, requirement := range selector.Requirements {
		var lists [][]int32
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
	if shortest == nil {
		return x.all
	}
	members := make([]Member, 0, fewest)
	for _, i := range slices.Concat(shortest...) {
		members = append(members, x.all[i])
	}
	return members
}
