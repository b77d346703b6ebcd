declare module "swagger-ui-dist/swagger-ui-es-bundle.js" {
  export default function swaggerUi(config: { url: string; dom_id: string; validatorUrl: null }): void;
}
