package model

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// The extended resources that count devices, whole or in slices. Shares of a device's memory or cores are not among them.
var acceleratorNames = []string{
	"nvidia.com/gpu.shared", "gpu.intel.com/i915", "gpu.intel.com/xe", "npu.intel.com/accel", "habana.ai/gaudi", "google.com/tpu",
	"aws.amazon.com/neuron", "aws.amazon.com/neurondevice", "aws.amazon.com/neuroncore",
	"huawei.com/Ascend310", "huawei.com/Ascend310P", "huawei.com/Ascend910", "huawei.com/Ascend910b",
	"volcano.sh/gpu-number", "volcano.sh/vgpu-number",
}

// The device classes that are known to be accelerators. Any other may be a network card.
var acceleratorClasses = []string{"gpu.nvidia.com", "mig.nvidia.com", "gpu.amd.com", "gpu.intel.com", "neuron.aws.com"}

func isAccelerator(name string) bool {
	amdPartition := strings.HasPrefix(name, "amd.com/") && strings.Contains(name, "px_nps")
	return strings.HasSuffix(name, "/gpu") || strings.HasPrefix(name, "nvidia.com/mig-") || amdPartition || slices.Contains(acceleratorNames, name)
}

// Devices are numbers of accelerators, by resource name or device class.
type Devices map[string]Quantity

// Accelerators returns the devices that one pod's containers ask for.
func (p *Pod) Accelerators() Devices {
	devices := Devices{}
	for _, container := range p.Containers {
		for _, resource := range container.Resources {
			if _, counted := devices[resource.Name]; !counted && isAccelerator(resource.Name) {
				devices[resource.Name] = p.Cost(resource.Name, Requests, nil)
			}
		}
	}
	return devices
}

// DeviceClaim is one of a pod's resourceClaims.
type DeviceClaim struct {
	Name string
	// Shared is true of a ResourceClaim, which is one for all pods, and false of a template, which makes one for each.
	Shared bool
}

func readDeviceClaims(spec manifest.Value) (claims []DeviceClaim) {
	for _, entry := range spec.Get("resourceClaims").Items() {
		if entry.Has("source") {
			entry = entry.Get("source") // as written up to Kubernetes 1.30
		}
		name, shared := entry.Get("resourceClaimName"), true
		if !name.Set() {
			name = entry.Get("resourceClaimTemplateName")
			shared = false
		}
		claims = append(claims, DeviceClaim{Name: name.Text(), Shared: shared})
	}
	return claims
}

// ReadClaimedDevices adds up the accelerators that a claim's spec asks for; false if there may be more.
func ReadClaimedDevices(spec manifest.Value) (devices Devices, complete bool) {
	requests := spec.Get("devices", "requests")
	devices = Devices{}
	complete = requests.Whole() && spec.Has("devices")
	for _, request := range requests.Items() {
		if request.Has("exactly") {
			request = request.Get("exactly")
		}
		class, count := request.Get("deviceClassName").Text(), ReadCountOr(request.Get("count"), 1)
		mode, _ := request.Get("allocationMode").StrOr("ExactCount")
		switch admin, _ := request.Get("adminAccess").BoolOr(false); {
		case admin:
		case mode == "ExactCount" && count.Known && slices.Contains(acceleratorClasses, class):
			devices[class] += One.Times(count)
		default:
			complete = false
		}
	}
	return devices, complete
}
