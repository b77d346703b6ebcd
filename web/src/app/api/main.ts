import "swagger-ui-dist/swagger-ui.css";
import "./contrast.css";
import swaggerUi from "swagger-ui-dist/swagger-ui-es-bundle.js";
import { served } from "../../ui/browser/root";

swaggerUi({ url: served("/openapi.json"), dom_id: "#routes", validatorUrl: null });
