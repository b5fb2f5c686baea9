package kubernetes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// driver is what provides a volume: a CSI driver, a provisioner or an in-tree source. It is "" where that is not known.
type driver string

var (
	// diskDrivers attach a block device to one node at a time.
	diskDrivers = []driver{
		"awsElasticBlockStore", "azureDisk", "cinder", "gcePersistentDisk",
		"kubernetes.io/aws-ebs", "kubernetes.io/azure-disk", "kubernetes.io/cinder", "kubernetes.io/gce-pd",
		"cinder.csi.openstack.org", "csi.hetzner.cloud", "csi.vsphere.vmware.com", "disk.csi.azure.com", "dobs.csi.digitalocean.com",
		"driver.longhorn.io", "ebs.csi.aws.com", "ebs.csi.eks.amazonaws.com", "linodebs.csi.linode.com", "pd.csi.storage.gke.io",
	}
	// shareDrivers mount a network file system, which is attached to no node.
	shareDrivers = []driver{"azureFile", "cephfs", "glusterfs", "nfs", "kubernetes.io/azure-file", "efs.csi.aws.com", "file.csi.azure.com", "smb.csi.k8s.io"}
)

// Rook puts its namespace before the name of Ceph's driver, and each NFS provisioner is named by whoever installs it.
func (d driver) attachesToOneNode() bool {
	return slices.Contains(diskDrivers, d) || strings.HasSuffix(string(d), "rbd.csi.ceph.com")
}

func (d driver) servesAllNodes() bool {
	return slices.Contains(shareDrivers, d) || strings.Contains(string(d), "nfs")
}

// storage is a PersistentVolume or StorageClass in view.
type storage struct {
	driver
	entry *rules.Entry
	at    manifest.Path
}

// storageKey is a way in which a claim comes by a volume.
type storageKey struct {
	volume, class string
	// claim and namespace are those that a volume is reserved for.
	claim, namespace string
	defaultClass     bool
}

// storageIndex has no driver under a key for which copies disagree.
type storageIndex map[storageKey]storage

func (x storageIndex) add(key storageKey, s storage) {
	if earlier, taken := x[key]; taken && earlier.driver != s.driver {
		s = storage{}
	}
	x[key] = s
}

func (x storageIndex) addClass(entry *rules.Entry) {
	content := entry.Content()
	class := storage{driver: driver(content.Get("provisioner").Text()), entry: entry, at: "provisioner"}
	x.add(storageKey{class: entry.Name}, class)
	if content.Get("metadata", "annotations", "storageclass.kubernetes.io/is-default-class").Is("true") {
		x.add(storageKey{defaultClass: true}, class)
	}
}

func (x storageIndex) addVolume(entry *rules.Entry) {
	spec := entry.Content().Get("spec")
	volume := storage{driver: driver(spec.Get("csi", "driver").Text()), entry: entry, at: "spec.csi.driver"}
	for key, source := range spec.Entries() {
		if d := driver(key); d.attachesToOneNode() || d.servesAllNodes() {
			volume = storage{driver: d, entry: entry, at: source.Path()}
		}
	}
	// The volume's own modes decide whether it may be attached twice.
	for _, mode := range spec.Get("accessModes").Items() {
		if (mode.Is("ReadWriteMany") || mode.Is("ReadOnlyMany")) && volume.attachesToOneNode() {
			volume = storage{}
		}
	}
	x.add(storageKey{volume: entry.Name}, volume)
	if claim := spec.Get("claimRef", "name").Text(); claim != "" {
		x.add(storageKey{claim: claim, namespace: spec.Get("claimRef", "namespace").Text()}, volume)
	} else if volume.servesAllNodes() {
		// Any claim of its class, also of the class "", may bind to it before a volume is provisioned.
		x[storageKey{class: spec.Get("storageClassName").Text()}] = volume
	}
}

type storageIndexKey struct{}

// storageOf returns what provides a claim's volume, as far as that is in view.
func storageOf(p *rules.Pass, claim *rules.Entry) storage {
	index := rules.OncePerScope(p, storageIndexKey{}, func() storageIndex {
		index := storageIndex{}
		for _, entry := range p.InAnyFolder(storageClassKind) {
			index.addClass(entry)
		}
		for _, entry := range p.InAnyFolder(volumeKind) {
			index.addVolume(entry)
		}
		return index
	})
	if claim.Claim.Volume != "" {
		return index[storageKey{volume: claim.Claim.Volume}]
	}
	if reserved, found := index[storageKey{claim: claim.Name, namespace: cmp.Or(claim.DeployedNamespace(), "default")}]; found {
		return reserved
	}
	return index[storageKey{class: claim.Claim.Class, defaultClass: claim.Claim.DefaultClass}]
}

func readStorage(claim manifest.Value) model.ClaimTemplate {
	storage := claim.Get("spec", "resources", "requests", "storage")
	return model.ClaimTemplate{
		Name: claim.Get("metadata", "name").Text(), Class: claim.Get("spec", "storageClassName").Text(), Storage: model.ReadQuantity(storage), Path: storage.Path(),
	}
}

func readClaim(p *rules.Pass) {
	p.Model = &model.Model{Storage: new(readStorage(p.Root))}
	spec := p.Root.Get("spec")
	modes, class := spec.Get("accessModes"), spec.Get("storageClassName")
	for _, mode := range modes.Items() {
		if modes.Len() == 1 && (mode.Is("ReadWriteOncePod") || mode.Is("ReadWriteOnce")) {
			p.Claim = &model.Claim{
				OnePod: mode.Is("ReadWriteOncePod"), Volume: spec.Get("volumeName").Text(), Class: class.Text(), DefaultClass: class.Absent(),
			}
		}
	}
}
