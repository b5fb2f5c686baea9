package helm

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
)

// capabilities describes a cluster as helm install finds it. helm template's own list has no kinds, and has removed versions.
func capabilities(kubeVersion string, more []string) (*common.Capabilities, error) {
	if strings.Count(kubeVersion, ".") == 1 {
		kubeVersion += ".0"
	}
	version, err := common.ParseKubeVersion(kubeVersion)
	if err != nil {
		return nil, err
	}
	minor, _ := strconv.Atoi(version.Minor) // helm has just written it
	served := common.DefaultCapabilities.Copy()
	served.KubeVersion = *version
	served.APIVersions = slices.Concat(servedByMinor.Get(minor, func() []string { return servedAPIs(minor) }), more)
	return served, nil
}

var servedByMinor parallel.Memo[int, []string]

// Since this release a new beta API is off by default (KEP-3136), unless it follows an older beta.
const betasOffSince = 24

// lifetime is the minor release that first serves a kind, and the first that no longer does, or 0.
type lifetime struct{ introduced, removed int }

// unlistedKinds are those that client-go does not have, or no longer has.
var unlistedKinds = map[string]lifetime{
	"apiregistration.k8s.io/v1/APIService":        {introduced: 10},
	"autoscaling/v2beta2/HorizontalPodAutoscaler": {introduced: 12, removed: 26},
}

// servedAPIs lists each group/version and group/version/Kind that is on by default.
func servedAPIs(minor int) (served []string) {
	add := func(kind string, life lifetime) {
		if life.introduced <= minor && (life.removed == 0 || minor < life.removed) {
			served = append(served, kind, kind[:strings.LastIndexByte(kind, '/')])
		}
	}
	for kind, life := range unlistedKinds {
		add(kind, life)
	}
	for kind, goType := range scheme.Scheme.AllKnownTypes() {
		life, known := lifetimeOf(reflect.New(goType).Interface())
		isOff := strings.Contains(kind.Version, "alpha") ||
			(strings.Contains(kind.Version, "beta") && life.introduced >= betasOffSince && kind.Group != "flowcontrol.apiserver.k8s.io")
		if known && !isOff && !strings.HasSuffix(kind.Kind, "List") {
			add(kind.GroupVersion().String()+"/"+kind.Kind, life)
		}
	}
	slices.Sort(served)
	return slices.Compact(served)
}

func lifetimeOf(object any) (life lifetime, known bool) {
	introduced, known := object.(interface{ APILifecycleIntroduced() (int, int) })
	if known {
		_, life.introduced = introduced.APILifecycleIntroduced()
	}
	if removed, is := object.(interface{ APILifecycleRemoved() (int, int) }); is {
		_, life.removed = removed.APILifecycleRemoved()
	}
	return life, known
}

// definedAPIs lists what the CustomResourceDefinitions in some files add.
func definedAPIs(files []*manifest.File) (defined []string) {
	for _, file := range files {
		if !file.Mentions(manifest.DefinitionKind) {
			continue
		}
		for _, document := range file.Documents() {
			if document.IsDefinition() {
				defined = append(defined, apisOf(document)...)
			}
		}
	}
	slices.Sort(defined)
	return slices.Compact(defined)
}

func apisOf(definition *manifest.Document) (defined []string) {
	var outline []byte // schemas are nearly all of the text
	for line := range bytes.Lines(definition.Text()) {
		if !bytes.HasPrefix(line, []byte("         ")) {
			outline = append(outline, line...)
		}
	}
	root, _ := manifest.NewDocument(outline, nil).Decode() // a template holds nothing
	group, kind := root.Get("spec", "group").Text(), root.Get("spec", "names", "kind").Text()
	for _, version := range root.Get("spec", "versions").Items() {
		if served, _ := version.Get("served").BoolOr(false); served {
			name := group + "/" + version.Get("name").Text()
			defined = append(defined, name, name+"/"+kind)
		}
	}
	return defined
}

func (r *release) apiVersions() []string {
	if !r.asksForAPIs {
		return nil
	}
	return slices.Concat(r.Chart.renderer.definedAPIs(), r.APIVersions)
}
