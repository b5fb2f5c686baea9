package manifest

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/openapi"
)

// build is the outcome of running kustomize on one folder.
type build struct {
	// objects are JSON, which is what kustomize makes its YAML from.
	objects [][]byte
	err     error
	// obstacle says why the folder cannot be built offline, if that is so.
	obstacle string
}

// render builds a root into documents that know their sources.
func (k *kustomization) render(output *File, u *unit) ([]*document, *failure) {
	closure := k.withBases()
	if failure := evidentFailure(closure); failure != nil {
		return nil, failure
	}
	built := k.build()
	if built.obstacle != "" {
		return nil, &failure{reason: built.obstacle}
	}
	if built.err != nil {
		return nil, k.deepestBroken(closure, u.scope.Sources)
	}
	origin := newKustomizeOrigin(k)
	var doubts []string
	for _, file := range u.scope.Sources {
		if file.read() == nil && (HasManifestName(filepath.Base(file.Path))) {
			doubts = append(doubts, zeroLedKeys(file.Text)...)
		}
	}
	documents := make([]*document, len(built.objects))
	for i, text := range built.objects {
		documents[i] = &document{file: output, text: text, offset: int32(i), line: int32(i), syntax: jsonSyntax}
		documents[i].ownExtras().origin = origin
		documents[i].addSuspectKeys(doubts)
	}
	return documents, nil
}

func (k *kustomization) build() *build {
	k.once.Do(func() {
		done := make(chan *build, 1)
		// Kustomize cannot be interrupted; a build that overruns is left behind.
		go func() { done <- k.runKustomize() }()
		select {
		case k.built = <-done:
		case <-time.After(k.graph.options.RenderTimeout):
			k.built = &build{obstacle: fmt.Sprintf("kustomize did not finish in %s", k.graph.options.RenderTimeout)}
		}
	})
	return k.built
}

// schemaLock guards kustomize's one global schema, which a kustomization may replace.
var schemaLock sync.RWMutex

var errOffline = errors.New("replicalint opens no network connection")

type offlineTransport struct{}

func (offlineTransport) RoundTrip(*http.Request) (*http.Response, error) { return nil, errOffline }

// Kustomize has no options for these: it fetches any path that is a URL with the default transport,
// and writes warnings, which quote manifests, to the log and to os.Stderr. Our own errors use the
// stream that the command was given at its start.
var confineKustomize = sync.OnceFunc(func() {
	http.DefaultTransport = offlineTransport{}
	log.SetOutput(io.Discard)
	if sink, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0); err == nil {
		os.Stderr = sink
	}
})

func (k *kustomization) runKustomize() (built *build) {
	confineKustomize()
	closure := k.withBases()
	if slices.ContainsFunc(closure, func(below *kustomization) bool { return below.spec.Has("openapi") }) {
		schemaLock.Lock()
		defer schemaLock.Unlock()
		defer openapi.ResetOpenAPI()
	} else {
		schemaLock.RLock()
		defer schemaLock.RUnlock()
	}
	disk := newGuardedDisk(closure)
	built = &build{}
	defer func() {
		if recover() != nil {
			built = &build{obstacle: "kustomize crashed on it"}
		}
	}()
	options := krusty.MakeDefaultOptions() // no plugins, no functions, no helm
	// Flux, and Argo CD on request, let a kustomization name files outside its folder.
	options.LoadRestrictions = types.LoadRestrictionsNone
	resources, err := krusty.MakeKustomizer(options).Run(disk, k.folder())
	if built.obstacle = obstacleIn(err, disk); err != nil || built.obstacle != "" {
		built.err = err
		return built
	}
	for _, resource := range resources.Resources() {
		text, err := resource.MarshalJSON()
		if err != nil {
			return &build{err: err}
		}
		built.objects = append(built.objects, text)
	}
	return built
}

func obstacleIn(err error, disk *guardedDisk) string {
	switch {
	case disk.obstacle != "" || err == nil:
		return disk.obstacle
	case strings.Contains(err.Error(), errOffline.Error()):
		return "it reads a file from a URL"
	case strings.Contains(err.Error(), "external plugins disabled"):
		return "it runs a plugin or function"
	case strings.Contains(err.Error(), "--enable-helm"):
		return "it inflates a Helm chart"
	}
	return ""
}
