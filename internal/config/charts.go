package config

// Chart is one way to render a chart.
type Chart struct {
	Path      Text   `yaml:"path" required:"true" doc:"The chart's folder."`
	Values    []Text `yaml:"values" doc:"Values files, the last one winning."`
	Release   string `yaml:"release" doc:"The release name; release-name if left out."`
	Namespace string `yaml:"namespace" doc:"The release's namespace; default if left out."`
}

// Source says which folder stands for a URL.
type Source struct {
	URL  Text `yaml:"url" required:"true" doc:"A Git, Helm or OCI repository, a Helmfile repository's alias, or an absolute folder that a helmfile reads."`
	Path Text `yaml:"path" required:"true" doc:"The folder that holds its content. A chart is PATH/CHART if that exists, else PATH."`
}
