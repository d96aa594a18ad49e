/** The extension that fits JupyterLite's page to the widgets. It needs no library of JupyterLab's. */

import { oneAtATime } from "./saving";

interface Kernel {
  requestExecute(content: object, disposeOnDone?: boolean, metadata?: object): unknown;
}

interface Context {
  path: string;
  save(): Promise<void>;
  sessionContext: {
    kernelChanged: { connect(slot: (_: unknown, to: { newValue: Kernel | null }) => void): void };
  };
}

interface App {
  serviceManager: { serverSettings: { baseUrl: string } };
  docRegistry: { addWidgetExtension(factory: string, extension: object): void };
}

/** Sends the notebook's address with each cell, since JupyterLite tells a kernel only its folder. */
function tellAddress(kernel: Kernel, address: () => string) {
  const execute = kernel.requestExecute.bind(kernel);
  kernel.requestExecute = (content, disposeOnDone, metadata) =>
    execute(content, disposeOnDone, { ...metadata, notebook: address() });
}

function activate({ docRegistry, serviceManager }: App) {
  docRegistry.addWidgetExtension("Notebook", {
    createNew(_panel: unknown, context: Context) {
      context.save = oneAtATime(context.save.bind(context));
      context.sessionContext.kernelChanged.connect((_, { newValue: kernel }) => {
        if (kernel) tellAddress(kernel, () => serviceManager.serverSettings.baseUrl + context.path);
      });
    },
  });
}

// This is all that JupyterLab asks of a prebuilt extension.
const plugin = { id: "multiwidgets-lite:notebooks", autoStart: true, activate };
const page = window as { _JUPYTERLAB?: Record<string, object> };
page._JUPYTERLAB ??= {};
page._JUPYTERLAB["multiwidgets-lite"] = { init() {}, get: async () => () => plugin };
