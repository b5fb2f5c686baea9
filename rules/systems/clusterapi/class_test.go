package clusterapi

import (
	"fmt"
	"testing"

	"github.com/replicalint/replicalint/loader/manifest"
)

func TestMayPatch(t *testing.T) {
	const cluster = "/spec/template/spec/kubeadmConfigSpec/clusterConfiguration"
	inline := func(kind, path string) string {
		return fmt.Sprintf(`[{"definitions": [{"selector": {"kind": %q}, "jsonPatches": [{"path": %q, "value": "external"}]}]}]`, kind, path)
	}
	plane := controlPlaneTemplateKind.Kind
	for patches, want := range map[string]bool{
		inline(plane, cluster):                                true,
		inline(plane, cluster+"/etcd/external"):               true,
		inline(plane, cluster+"/etcd/external/endpoints/-"):   true,
		inline(plane, cluster+"/etcd/local"):                  false,
		inline(plane, cluster+"/etcdx"):                       false,
		inline(plane, "${PATH}"):                              true,
		inline("KubeadmConfigTemplate", "/spec/template"):     false,
		inline("${KIND}", "/spec/template"):                   true,
		`[{"external": {"generatePatchesExtension": "a.b"}}]`: true,
		`[{"external": {"generateExtension": "a.b"}}]`:        true,
		`[{"external": {"validateExtension": "a.b"}}]`:        false,
		`"${PATCHES}"`: true,
		`null`:         false,
	} {
		_, class := manifest.Standalone([]byte(`{"kind": "ClusterClass", "spec": {"patches": ` + patches + `}}`))
		if got := mayPatch(class.Get("spec"), externalEtcdPath); got != want {
			t.Errorf("%s: got %t", patches, got)
		}
	}
}
