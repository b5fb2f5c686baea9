package spark

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// complete gives the workload of a role what Spark works out for it.
func (a application) complete(w *model.Workload) {
	role, pod := w.Part, w.Pods[0].Pod
	own := a.spec.Get(role)
	w.Path = own.Path()
	w.Driver = role == driver
	if role == executor {
		a.allocation().size(w)
	}
	// Spark overrides what a template says of its container.
	at := slices.IndexFunc(pod.Containers, func(c model.Container) bool { return c.Name == containerPrefix+role && c.Role == model.Main })
	pod.Containers[at].Resources = append(a.resources(role), pod.Containers[at].Resources...)
	pod.AddContainers(own.Get("initContainers"), model.Init)
	pod.AddContainers(own.Get("sidecars"), model.Main)
	// Settings and templates in files are out of view.
	pod.MoreRequests = !a.spec.Get("sparkConfigMap").Absent() || !a.conf("kubernetes."+role+".podTemplateFile").Absent()
	for key, value := range a.spec.Get("sparkConf").Entries() {
		if name, isLabel := strings.CutPrefix(key, "spark.kubernetes."+role+".label."); isLabel {
			pod.Labels = model.Labels{{Key: name, Value: value.Text()}}.With(pod.Labels...)
		}
	}
}

func (a application) resources(role string) []model.Resource {
	own := a.spec.Get(role)
	cpu := model.One
	cores := a.setting(own.Get("coreRequest"), "kubernetes."+role+".request.cores")
	if cores.Absent() {
		cores = a.setting(own.Get("cores"), role+".cores")
	}
	if !cores.Absent() {
		cpu = model.ReadQuantity(cores)
	}
	memory := a.memory(role)
	resources := []model.Resource{
		{Name: "cpu", Amount: cpu}, {Name: "memory", Amount: inBytes(memory)},
		{Name: "memory", Amount: inBytes(mebibytes(own.Get("memoryLimit"), memory)), Limit: true},
	}
	if limit := a.setting(own.Get("coreLimit"), "kubernetes."+role+".limit.cores"); !limit.Absent() {
		resources = append(resources, model.Limited("cpu", limit.Text()))
	}
	if gpu := own.Get("gpu"); gpu.Get("quantity").Set() {
		return append(resources, model.Limited(gpu.Get("name").Text(), gpu.Get("quantity").Text()))
	}
	if amount := a.conf(role + ".resource.gpu.amount"); amount.Set() {
		return append(resources, model.Limited(a.conf(role+".resource.gpu.vendor").Text()+"/gpu", amount.Text()))
	}
	return resources
}

func inBytes(mebibytes float64) model.Quantity { return model.Quantity(mebibytes*(1<<20)) * model.One }

// memory returns a role's request in Mi, or NaN if it is unknown.
func (a application) memory(role string) float64 {
	own := a.spec.Get(role)
	heap := mebibytes(a.setting(own.Get("memory"), role+".memory"), 1024)
	overhead := math.Max(math.Floor(heap*a.overheadFactor(role)), mebibytes(a.conf(role+".minMemoryOverhead"), 384))
	total := heap + mebibytes(a.setting(own.Get("memoryOverhead"), role+".memoryOverhead"), overhead)
	if role == executor && a.spec.Get("type").Is("Python") {
		total += mebibytes(a.conf("executor.pyspark.memory"), 0)
	}
	if role == executor && isTrue(a.conf("memory.offHeap.enabled")) == model.Yes {
		total += readSize(a.conf("memory.offHeap.size").Text(), "b")
	}
	return total
}

func (a application) overheadFactor(role string) float64 {
	field := a.conf(role + ".memoryOverheadFactor")
	if field.Absent() {
		field = a.setting(a.spec.Get("memoryOverheadFactor"), "kubernetes.memoryOverheadFactor")
	}
	if factor, err := strconv.ParseFloat(field.Text(), 64); err == nil {
		return factor
	}
	switch language, _ := a.spec.Get("type").StrOr("Scala"); {
	case !field.Absent():
	case language == "Java" || language == "Scala":
		return 0.1
	case language == "Python" || language == "R":
		return 0.4
	}
	return math.NaN()
}

func mebibytes(field manifest.Value, fallback float64) float64 {
	if field.Absent() {
		return fallback
	}
	return readSize(field.Text(), "m")
}

// The JVM's units, as powers of two.
var sizeUnits = map[string]int{"b": 0, "k": 10, "kb": 10, "m": 20, "mb": 20, "g": 30, "gb": 30, "t": 40, "tb": 40, "p": 50, "pb": 50}

// readSize returns a size such as 512m or 4g in whole Mi, or NaN if it is none.
func readSize(text, defaultUnit string) float64 {
	text = strings.ToLower(strings.TrimSpace(text))
	unit := strings.TrimLeft(text, "0123456789")
	n, err := strconv.ParseUint(strings.TrimSuffix(text, unit), 10, 63)
	shift, known := sizeUnits[cmp.Or(unit, defaultUnit)]
	if err != nil || !known {
		return math.NaN()
	}
	return math.Floor(math.Ldexp(float64(n), shift-20))
}
