apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web # want rename-leaves-claims "the name changes from db to web, so the pods start on empty claims such as data-web-0, and the old ones such as data-db-0 stay behind" # was: name: db # right: name: db
spec:
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: the claims go with the set
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web # want rename-leaves-claims "the name changes from db to web, so the pods start on empty claims such as data-web-0, and the old ones such as data-db-0 are deleted" # was: name: db
spec:
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: new claims are the aim
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web # was: name: db
spec:
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}} # was: resources: {requests: {storage: 2Gi}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: the new claim is in view
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web # was: name: db
spec:
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# new file: claim.yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-web-0
spec:
  resources: {requests: {storage: 1Gi}}
# case: another selector is another workload
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web # was: name: db
spec:
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
  selector: {matchLabels: {app: web}} # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
