package helm

import (
	"helm.sh/helm/v4/pkg/chart/common"

	"github.com/replicalint/replicalint/loader/manifest"
)

func capabilities(kubeVersion string, more []string) (*common.Capabilities, error) {
	version, err := common.ParseKubeVersion(kubeVersion)
	if err != nil {
		return nil, err
	}
	served := common.DefaultCapabilities.Copy()
	served.KubeVersion, served.APIVersions = *version, append(more, served.APIVersions...)
	return served, nil
}

func definedAPIs([]*manifest.File) []string { return nil }

func (r *release) apiVersions() []string { return r.APIVersions }

type reads struct{}

func (f *folder) scan() *reads { return nil }
