# Parlour on Google Cloud Run, scaling to zero. docs/deploying.md fills in the words in capitals, and gives the reasons.
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: parlour
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/minScale: "0"
        # Each instance takes up to 6 of the database's connections, and a deploy runs two revisions at once.
        autoscaling.knative.dev/maxScale: "5"
        # A worker renews its lease and applies deadlines between requests too.
        run.googleapis.com/cpu-throttling: "false"
        run.googleapis.com/startup-cpu-boost: "true"
        run.googleapis.com/execution-environment: gen2
        run.googleapis.com/cloudsql-instances: PROJECT:REGION:parlour
    spec:
      serviceAccountName: parlour@PROJECT.iam.gserviceaccount.com
      # A socket counts as one request for as long as it is open.
      containerConcurrency: 500
      timeoutSeconds: 3600
      containers:
        - image: REGION-docker.pkg.dev/PROJECT/parlour/parlour
          ports:
            # Not h2c: a worker takes sockets over HTTP/1.1 alone.
            - name: http1
              containerPort: 8000
          env:
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: parlour-database-url
                  key: latest
            # The platform's front end reaches the container from a link-local address.
            - name: PARLOUR_TRUSTED_PROXIES
              value: 169.254.0.0/16
          resources:
            limits:
              cpu: "1"
              memory: 512Mi
          startupProbe:
            httpGet:
              path: /readyz
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet:
              path: /healthz
            periodSeconds: 10
            timeoutSeconds: 5
