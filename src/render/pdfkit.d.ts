// pdfkit's published types bring all of Node's with them, and pdf-file.ts describes the parts that it uses.
declare module 'pdfkit' {
  export default class PDFDocument {
    constructor(options: object);
    ref(data?: object): unknown;
  }
}
